package dev.wayout.report;

import dev.wayout.Journey;
import dev.wayout.Survey;
import dev.wayout.draw.SurveyTable;
import dev.wayout.egress.result.RouteResult;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.egress.rules.Assessment;
import dev.wayout.model.Cell;
import dev.wayout.read.Plan;
import dev.wayout.report.format.ResultFormatter;
import dev.wayout.report.format.TextDocument;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The answer to a survey query, which also has per-cell values. */
public final class SurveyAnswer extends Answer {
    SurveyAnswer(Plan plan, SurveyResult result) {
        super(plan, result);
    }

    @Override
    public SurveyResult result() {
        return (SurveyResult) super.result();
    }

    public Assessment assessment() {
        return result().assessment();
    }

    public Survey survey() {
        return result().survey();
    }

    /** Returns the survey's route from {@code start}. It searches only if the runner is caught there. */
    public Answer routeFrom(Cell start) {
        return new Answer(
                plan, RouteResult.compute(Journey.of(survey(), start), plan.simulationEnd(), result().diagnostics()));
    }

    /**
     * Returns the report's row for each of the {@link Assessment#checks}, as its text by column heading. It is empty if the
     * report has no such table, as with only a limit.
     */
    public List<Map<String, String>> formatChecks() {
        return ResultFormatter.format(plan, result()).blocks.stream()
                .flatMap(block -> block instanceof TextDocument.Table<?> table
                                && table.items().equals(assessment().checks())
                        ? table.rows().stream().map(row -> indexByHeading(table.headings(), row))
                        : Stream.empty())
                .toList();
    }

    private static Map<String, String> indexByHeading(List<String> headings, List<String> row) {
        return IntStream.range(0, row.size()).boxed().collect(Collectors.toMap(headings::get, row::get));
    }

    /** Writes the {@link SurveyTable}. */
    public void writeCsv(OutputStream out) throws IOException {
        SurveyTable.write(survey(), plan.coordinateSystem(), out);
    }
}
