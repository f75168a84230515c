package dev.wayout.report;

import dev.wayout.Outcome.Escape;
import dev.wayout.Outcome.Leg;
import dev.wayout.Outcome.NoEscape;
import dev.wayout.Risk;
import dev.wayout.egress.result.RouteResult;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Link;
import dev.wayout.output.JsonObject;
import dev.wayout.read.CoordinateSystem.Point;
import dev.wayout.read.UnitFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Converts a route, or the risk of its exits failing, to JSON. */
record RouteJson(JsonValues values) {
    JsonObject describeRoute(RouteResult route) {
        JsonObject json = switch (route.journey().outcome()) {
            case Escape escape -> describeEscape(escape);
            case NoEscape(NoEscape.Reason reason) -> JsonObject.of("status", reason);
        };
        Optional<JsonObject> refuge =
                route.refuge().map(best -> values.locate(best.cell()).add("until", best.until()));
        return json.addIfNotEmpty("reasons", route.simulationTooShort().stream().map(values::describeFinding))
                .addIf(refuge.isPresent(), "refuge", refuge);
    }

    private JsonObject describeEscape(Escape escape) {
        List<Cell> path = toSourceCells(escape.path());
        return JsonObject.of("status", "escaped")
                .add("exit", escape.exit().name())
                .add("distance", escape.distance())
                .addIf(escape.length() != escape.distance(), "length", escape.length())
                .add("time", escape.time())
                .add("margin", escape.margin())
                .add("unit", UnitFormat.of(values.getGrid()).getUnit())
                .add("path", path.stream().map(values::toPosition))
                .addIf(values.coordinates().isWorld(), "pathXy", path.stream().map(values::toWorldPoint))
                .add("waypoints", escape.waypoints().stream().map(values::toPosition))
                .addIfNotEmpty("waypointsXy", describePoses(escape).stream())
                .add("legs", escape.legs().stream().map(this::describeLeg))
                .add("directions", escape.exit().directions());
    }

    private JsonObject describeLeg(Leg leg) {
        JsonObject json = new JsonObject().add("heading", leg.heading()).add("bearing", leg.bearing());
        Link link = leg.link();
        if (link != null) {
            json.add("link", link.name()).add("to", values.toPosition(leg.end()));
        }
        return json.add("distance", leg.distance()).addIf(leg.length() != leg.distance(), "length", leg.length());
    }

    /** Empty without world values.coordinates(). Yaw is in radians from the x axis to the next waypoint, or the last value before a link and at the end. */
    private List<JsonObject> describePoses(Escape escape) {
        List<JsonObject> poses = new ArrayList<>();
        double yaw = 0;
        for (int i = 0; values.coordinates().isWorld() && i < escape.waypoints().size(); i++) {
            Point point = values.coordinates().pointOf(escape.waypoints().get(i));
            if (i + 1 < escape.waypoints().size() && escape.legs().get(i).link() == null) {
                Point next = values.coordinates().pointOf(escape.waypoints().get(i + 1));
                yaw = Math.atan2(next.y() - point.y(), next.x() - point.x());
            }
            poses.add(JsonObject.of("x", point.x()).add("y", point.y()).add("yaw", yaw));
        }
        return poses;
    }

    /** Collapses consecutive cells that were resampled from the same cell of the source map. */
    private List<Cell> toSourceCells(List<Cell> path) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : path) {
            Floor floor = values.getGrid().floorAt(cell.row());
            Cell centre = floor.inGrid(floor.own(cell));
            if (cells.isEmpty() || !values.coordinates().isSamePosition(cells.getLast(), centre)) {
                cells.add(centre);
            }
        }
        return cells;
    }

    JsonObject describeRisk(Risk risk) {
        Stream<JsonObject> exits = risk.exits().stream()
                .map(option -> JsonObject.of("name", option.exit().name())
                        .add("failure", option.exit().failure())
                        .add("distance", option.distance())
                        .add("useProbability", option.useProbability()));
        return JsonObject.of("escapeProbability", risk.escapeProbability())
                .add("expectedDistance", risk.expectedDistance().orElse(Double.NaN))
                .add("unit", UnitFormat.of(values.getGrid()).getUnit())
                .add("exits", exits);
    }
}
