package dev.wayout.report;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Fix;
import dev.wayout.egress.Widths;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Waypoint;
import dev.wayout.output.JsonObject;
import dev.wayout.read.CoordinateSystem;
import dev.wayout.read.CoordinateSystem.Point;
import dev.wayout.report.format.FindingFormatter;
import dev.wayout.report.format.ReportContext;
import dev.wayout.report.format.TextDocument;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Converts the values that all results share to JSON: positions, openings and findings. */
record JsonValues(ReportContext context, CoordinateSystem coordinates) {
    Grid getGrid() {
        return context.grid();
    }

    /** Returns the position of a door or an exit, and its widths. */
    JsonObject describeOpening(Optional<Widths.Width> width, List<Cell> cells) {
        return locate(RunLengthCellList.middleOf(cells))
                .add("width", width.map(Widths.Width::width))
                .add("clearWidth", width.map(Widths.Width::clearWidth));
    }

    JsonObject describeFinding(Finding finding) {
        Stream<JsonObject> fixes = finding.fixes().stream()
                .map(fix -> JsonObject.of("action", fix.action())
                        .addIf(fix.action() == Fix.Action.SET_OPTION, "option", fix.option())
                        .addIf(fix.action() == Fix.Action.SET_OPTION, "value", fix.value()));
        return JsonObject.of("kind", finding.kind().key())
                .add("text", TextDocument.allowBreaks(new FindingFormatter(context).format(finding)))
                .add("description", TextDocument.allowBreaks(new FindingFormatter(context).describe(finding)))
                .addAll(finding.location().map(this::locate).orElseGet(JsonObject::new))
                .addIf(!finding.name().isEmpty(), "name", finding.name())
                .add("fixes", fixes);
    }

    /** Returns an object with the property {@code cell} and, on a map with world coordinates, {@code xy}. */
    JsonObject locate(Cell cell) {
        JsonObject json = JsonObject.of("cell", toPosition(cell));
        return coordinates.isWorld() ? json.add("xy", toWorldPoint(cell)) : json;
    }

    List<?> toWorldPoint(Cell cell) {
        Point centre = coordinates.centreOf(cell);
        return List.of(centre.x(), centre.y());
    }

    List<?> toPosition(Cell cell) {
        return prependFloor(cell, coordinates.position(cell));
    }

    List<?> toPosition(Waypoint point) {
        return prependFloor(point.cell(), coordinates.position(point));
    }

    private List<?> prependFloor(Cell cell, Waypoint point) {
        String floor = context.grid().floorAt(cell.row()).name();
        return floor.isEmpty() ? List.of(point.row(), point.col()) : List.of(floor, point.row(), point.col());
    }
}
