package dev.wayout.draw;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.wayout.Arrival;
import dev.wayout.Survey;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Waypoint;
import dev.wayout.read.CoordinateSystem;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import tools.jackson.core.io.NumberOutput;

/**
 * Writes a survey as CSV, with the columns {@code row,col,distance,exit,leave_by} and one record for each usable cell.
 * Named floors prepend {@code floor}, and a hazard appends {@code arrival}.
 */
public final class SurveyTable {
    private SurveyTable() {}

    /** Writes UTF-8 at full precision, and leaves {@code out} open. An infinite or absent value is an empty field. */
    public static void write(Survey survey, OutputStream out) throws IOException {
        Function<Cell, Cell> toOwnCell =
                cell -> survey.router().grid().floorAt(cell.row()).own(cell);
        write(survey, toOwnCell.andThen(own -> new Waypoint(own.row(), own.col())), out);
    }

    /** Writes positions in the given coordinate system, which differs for a PDF, an SVG or non-square pixels. */
    public static void write(Survey survey, CoordinateSystem coordinates, OutputStream out) throws IOException {
        write(survey, coordinates::position, out);
    }

    private static void write(Survey survey, Function<Cell, Waypoint> position, OutputStream out) throws IOException {
        Grid usable = survey.access().usable();
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(1 << 16)
                .build(out);

        try {
            int from = usable.floors().isEmpty() ? 1 : 0;
            int to = survey.scenario().hazard().isPresent() ? 7 : 6;
            Arrival arrival = survey.arrival();
            csv.writeRecord(List.of("floor", "row", "col", "distance", "exit", "leave_by", "arrival")
                    .subList(from, to));
            for (Floor floor : usable.floorsOrWhole()) {
                String name = floor.name().isEmpty() ? "" : escapeFormula(floor.name());
                List<Span> colSpans = listSpans(floor, false, position);
                for (Span rowSpan : listSpans(floor, true, position)) {
                    for (Span colSpan : colSpans) {
                        Cell cell = rowSpan.end - rowSpan.start == 1 && colSpan.end - colSpan.start == 1
                                ? new Cell(floor.top() + rowSpan.start, colSpan.start)
                                : findWorstCell(survey, usable, floor, rowSpan, colSpan);
                        int row = cell.row();
                        int col = cell.col();

                        if (usable.isOpen(row, col)) {
                            Exit exit = survey.exit(row, col);
                            String[] fields = {
                                name,
                                rowSpan.label,
                                colSpan.label,
                                formatNumber(survey.distance(row, col)),
                                exit == null ? "" : escapeFormula(exit.name()),
                                formatNumber(survey.leaveBy(row, col)),
                                to == 7 ? formatNumber(arrival.time(row, col)) : ""
                            };
                            csv.writeRecord(Arrays.copyOfRange(fields, from, to));
                        }
                    }
                }
            }

        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        csv.flush();
    }

    /** Consecutive rows or columns of a floor that have the same position. {@code end} is exclusive. */
    private record Span(int start, int end, String label) {}

    private static List<Span> listSpans(Floor floor, boolean ofRows, Function<Cell, Waypoint> position) {
        List<Span> spans = new ArrayList<>();
        for (int index = 0; floor.first(index) < (ofRows ? floor.rows() : floor.cols()); index++) {
            Waypoint point = position.apply(floor.inGrid(ofRows ? new Cell(index, 0) : new Cell(0, index)));
            String label = formatNumber(ofRows ? point.row() : point.col());
            boolean isRepeated = !spans.isEmpty() && spans.getLast().label.equals(label);
            int start = isRepeated ? spans.removeLast().start : floor.first(index);
            spans.add(new Span(start, floor.first(index + 1), label));
        }
        return spans;
    }

    /** Returns the usable cell in the spans with the minimum leave-by time; ties go to the maximum distance. */
    private static Cell findWorstCell(Survey survey, Grid usable, Floor floor, Span rowSpan, Span colSpan) {
        List<Cell> cells = new ArrayList<>();
        for (int row = rowSpan.start; row < rowSpan.end; row++) {
            for (int col = colSpan.start; col < colSpan.end; col++) {
                cells.add(new Cell(floor.top() + row, col));
            }
        }
        return Collections.min(
                cells,
                Comparator.<Cell, Boolean>comparing(cell -> !usable.isOpen(cell.row(), cell.col()))
                        .thenComparingDouble(cell -> survey.leaveBy(cell.row(), cell.col()))
                        .thenComparingDouble(cell -> -survey.distance(cell.row(), cell.col())));
    }

    private static String formatNumber(double value) {
        if (Double.isInfinite(value)) {
            return "";
        }
        return value == (int) value ? Integer.toString((int) value) : NumberOutput.toString(value, true);
    }

    /** Prevents formula injection: prefixes an apostrophe if a spreadsheet would evaluate {@code name}. */
    private static String escapeFormula(String name) {
        return "=+-@".indexOf(name.stripLeading().charAt(0)) >= 0 || name.charAt(0) < ' ' ? "'" + name : name;
    }
}
