package dev.wayout.egress.result;

/** The computed result of a query. Renderers format it and run no search. */
public sealed interface Result permits RouteResult, SurveyResult, RiskResult, EvacuationResult {
    /** Returns true if an escape is possible or, for a survey, if no limit is set or the check passed, or if an evacuation has no finding. */
    boolean isSuccess();

    Diagnostics diagnostics();
}
