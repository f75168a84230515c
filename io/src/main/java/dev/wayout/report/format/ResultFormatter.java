package dev.wayout.report.format;

import static dev.wayout.draw.TextFormats.formatNumber;
import static dev.wayout.draw.TextFormats.formatPercent;

import dev.wayout.Outcome.Escape;
import dev.wayout.Outcome.NoEscape;
import dev.wayout.Refuge;
import dev.wayout.Risk;
import dev.wayout.draw.TextFormats;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.egress.result.Result;
import dev.wayout.egress.result.RiskResult;
import dev.wayout.egress.result.RouteResult;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Scenario;
import dev.wayout.read.Plan;
import dev.wayout.report.format.TextDocument.Style;

/** Converts a result to the {@link TextDocument} that the text and HTML renderers share. */
public record ResultFormatter(ReportContext context, TextDocument document, NoteFormatter notes) {
    public static TextDocument format(Plan plan, Result result) {
        ReportContext context = new ReportContext(plan, result.diagnostics());
        TextDocument document = new TextDocument();
        ResultFormatter formatter = new ResultFormatter(context, document, new NoteFormatter(context, document));
        switch (result) {
            case RouteResult route -> formatter.addRoute(route);
            case EvacuationResult evacuation -> new EvacuationFormatter(context, document, evacuation).addEvacuation();
            case RiskResult risk -> formatter.addRisk(risk.risk());
            case SurveyResult survey -> new SurveyFormatter(context, document, survey).addSurvey();
        }
        return document;
    }

    private void addRoute(RouteResult route) {
        switch (route.journey().outcome()) {
            case Escape escape -> addEscape(escape, route.journey().scenario());
            case NoEscape(NoEscape.Reason reason) -> addNoEscape(reason, route);
        }
    }

    private void addEscape(Escape escape, Scenario scenario) {
        document.addLine("Escape by " + escape.exit().name() + " at "
                + context.formatPosition(escape.path().getLast()) + ".");
        boolean hasMargin = Double.isFinite(escape.margin());
        String margin = hasMargin ? ", margin " + formatNumber(escape.margin()) : ", no threat reaches the route";
        document.addLine("Distance " + TextFormats.formatRouteDistance(escape, context.units()) + " with "
                + context.formatMoves() + ", time " + formatNumber(escape.time())
                + (scenario.isThreatened() ? margin : "") + ".");
        new TurnInstructions(context, escape.legs(), escape.waypoints()).addTo(document);
        escape.exit().directions().ifPresent(directions -> document.addLine("Then: " + directions));
        notes.addNotes(true);
        if (hasMargin) {
            notes.addTimeDisclaimer();
        }
    }

    private void addNoEscape(NoEscape.Reason reason, RouteResult route) {
        document.addLine(TextFormats.formatNoEscape(reason) + " (" + context.formatMoves() + ").");
        route.refuge()
                .filter(refuge -> refuge.until() > 0)
                .map(this::formatRefuge)
                .ifPresent(document::addLine);
        route.simulationTooShort()
                .map(finding -> FindingFormatter.describeSimulationEnd("The runner is caught", finding.endTime()))
                .ifPresent(text -> document.addParagraph(Style.PROSE, text));
        boolean isCutOff = reason == NoEscape.Reason.CUT_OFF;
        if (isCutOff && !route.journey().scenario().closedPassages().isEmpty()) {
            document.addLine("Doors and links that are closed count as walls.");
        }
        if (isCutOff && route.diagnostics().hasUnusableFloor()) {
            document.addLine("Gaps that are too narrow for " + context.formatWidthConstraint() + " count as walls.");
        }
        notes.addNotes(true);
    }

    private String formatRefuge(Refuge refuge) {
        String position = context.formatPosition(refuge.cell()) + ", " + context.formatDistance(refuge.distance());
        String duration = Double.isInfinite(refuge.until())
                ? "no threat reaches it"
                : "it holds until time " + formatNumber(refuge.until());
        return "The best refuge is " + (refuge.path().size() == 1 ? "the start" : position + " away") + "; " + duration
                + ".";
    }

    private void addRisk(Risk risk) {
        document.addLine("Chance of escape from " + context.formatPosition(risk.start()) + ": "
                + formatPercent(risk.escapeProbability()) + " (" + context.formatMoves() + ").");
        risk.expectedDistance()
                .ifPresent(distance -> document.addLine(
                        "Expected distance, given an escape: " + context.formatDistance(distance) + "."));
        notes.addNotes(true);
        document.addTable("", risk.exits())
                .addColumn("Exit", option -> option.exit().name())
                .addColumn(
                        "Safe distance",
                        option -> Double.isFinite(option.distance())
                                ? context.formatDistance(option.distance())
                                : risk.scenario().isClosed(option.exit()) ? "closed" : "none")
                .addColumn("Fails", option -> formatPercent(option.exit().failure()))
                .addColumn("Used", option -> formatPercent(option.useProbability()));
    }
}
