package dev.wayout.report;

import dev.wayout.Journey;
import dev.wayout.Survey;
import dev.wayout.draw.Pictures;
import dev.wayout.egress.result.Diagnostics;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.egress.result.Result;
import dev.wayout.egress.result.RiskResult;
import dev.wayout.egress.result.RouteResult;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.model.PlaceException;
import dev.wayout.model.Scenario;
import dev.wayout.read.Plan;
import dev.wayout.report.format.NoteFormatter;
import dev.wayout.report.format.ReportContext;
import dev.wayout.report.format.TextDocument;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A {@link Plan} with the {@link Result} of a query on it, ready for any {@link Renderer}. The factory methods compute
 * the result, and throw {@link IllegalArgumentException} if the plan does not support the query, as without a start.
 */
public sealed class Answer permits SurveyAnswer {
    final Plan plan;
    private final Result result;

    Answer(Plan plan, Result result) {
        this.plan = plan;
        this.result = result;
    }

    public static Answer route(Plan plan) {
        return new Answer(plan, runQuery(plan, plan.failed(), diagnostics -> {
            Cell start = requireStart(plan);
            Journey journey = Journey.of(plan.router(), closeFailedExits(plan.scenarioFrom(start), diagnostics), start);
            return RouteResult.compute(journey, plan.simulationEnd(), diagnostics);
        }));
    }

    public static SurveyAnswer survey(Plan plan) {
        return new SurveyAnswer(plan, runQuery(plan, plan.failed(), diagnostics -> {
            Survey survey = plan.router().survey(closeFailedExits(plan.scenario(), diagnostics));
            return SurveyResult.compute(survey, plan.requirements(), diagnostics);
        }));
    }

    /** Simulates the evacuation of all occupants. */
    public static Answer evacuate(Plan plan) {
        return evacuate(plan, _ -> {});
    }

    /** As {@link #evacuate(Plan)}, and tells {@code progress} of each step. */
    public static Answer evacuate(Plan plan, Consumer<String> progress) {
        return new Answer(
                plan,
                runQuery(
                        plan,
                        plan.failed(),
                        diagnostics -> EvacuationResult.compute(
                                plan.router(),
                                closeFailedExits(plan.scenario(), diagnostics),
                                plan.requirements(),
                                plan.evacuationSettings(),
                                diagnostics,
                                progress)));
    }

    /** Weighs every combination of exit failures, so the plan's seed is ignored. */
    public static Answer risk(Plan plan) {
        return new Answer(plan, runQuery(plan, Optional.empty(), diagnostics -> {
            Cell start = requireStart(plan);
            return new RiskResult(plan.router().risk(plan.scenarioFrom(start), start), diagnostics);
        }));
    }

    public Result result() {
        return result;
    }

    /** Returns {@link Result#isSuccess}. */
    public final boolean isYes() {
        return result.isSuccess();
    }

    /** Writes the result with {@code renderer}, and leaves {@code out} open. */
    public final void write(Renderer renderer, OutputStream out) throws IOException {
        renderer.render(plan, result, out);
    }

    /** Returns the output of {@link TextRenderer}, without line terminators. */
    public final List<String> lines(boolean colour) {
        return new TextRenderer(colour).renderLines(plan, result);
    }

    /** Writes the output of {@link JsonRenderer}. */
    public final void writeJson(OutputStream out) throws IOException {
        write(new JsonRenderer(), out);
    }

    /** Writes the output of {@link HtmlRenderer}. */
    public final void writeReport(OutputStream out, String title, List<String> command) throws IOException {
        write(new HtmlRenderer(title, command), out);
    }

    /** Returns the warnings about the input, such as unusable exits, leaks and the tenability criteria in use. */
    public final List<String> notes() {
        return collectNotes(notes -> notes.addNotes(!plan.isCheck()));
    }

    /** Returns those of the {@link #notes} that are not also in the JSON's findings, exits or doors. */
    public final List<String> listAssumptions() {
        return collectNotes(NoteFormatter::addAssumptions);
    }

    private List<String> collectNotes(Consumer<NoteFormatter> addNotes) {
        TextDocument document = new TextDocument();
        addNotes.accept(new NoteFormatter(new ReportContext(plan, result.diagnostics()), document));
        return document.blocks.stream()
                .map(block -> ((TextDocument.Paragraph) block).toPlainText())
                .toList();
    }

    public final BufferedImage picture() {
        return Pictures.on(plan).draw(result);
    }

    /** Runs {@code query}, and rethrows a {@link PlaceException} with its position in the plan's coordinates. */
    private static <R> R runQuery(Plan plan, Optional<List<String>> failedExits, Function<Diagnostics, R> query) {
        try {
            return query.apply(Diagnostics.compute(
                    plan.router().access(plan.scenario()),
                    failedExits,
                    plan.relocatedThreats().values()));
        } catch (PlaceException e) {
            throw new IllegalArgumentException(e.describe(plan.coordinateSystem()::describe), e);
        }
    }

    private static Cell requireStart(Plan plan) {
        return plan.start()
                .orElseThrow(
                        () -> new IllegalArgumentException("the map has no start; mark it with S, or add --from R,C"));
    }

    private static Scenario closeFailedExits(Scenario scenario, Diagnostics diagnostics) {
        return diagnostics.failedExits().map(scenario::withClosed).orElse(scenario);
    }
}
