package dev.wayout.report;

import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.egress.result.Result;
import dev.wayout.egress.result.RiskResult;
import dev.wayout.egress.result.RouteResult;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.output.JsonObject;
import dev.wayout.read.Plan;
import dev.wayout.report.format.ReportContext;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Renders a result as one JSON object on one line. It uses no object mapper, because the schema is not the shape of the
 * records: keys depend on the options, and positions on the plan's coordinate system.
 */
public record JsonRenderer() implements Renderer {
    @Override
    public void render(Plan plan, Result result, OutputStream out) throws IOException {
        JsonValues values = new JsonValues(new ReportContext(plan, result.diagnostics()), plan.coordinateSystem());
        JsonObject json = switch (result) {
            case RouteResult route -> new RouteJson(values).describeRoute(route);
            case SurveyResult survey -> new SurveyJson(values).describeSurvey(survey);
            case EvacuationResult evacuation -> new EvacuationJson(values, plan.widths()).describe(evacuation);
            case RiskResult risk -> new RouteJson(values).describeRisk(risk.risk());
        };
        json.addAll(new NotesJson(values).describeNotes(plan, result.diagnostics()))
                .writeTo(out);
    }
}
