package dev.wayout.web.view;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Room;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Waypoint;
import dev.wayout.output.JsonObject;
import dev.wayout.read.Plan;
import dev.wayout.sheet.figure.BoundaryTracer;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the page draws on the plan besides the scenario's own entries. Positions are a floor's name, a row and a column. */
record Marks(Plan plan, SurveyResult result) {
    private static final int MAX_MARKS = 2000;

    JsonObject describe() {
        Grid grid = plan.router().grid();
        Stream<JsonObject> exits = plan.scenario().exits().stream()
                .map(exit -> JsonObject.of("name", exit.name())
                        .add("at", toMiddle(exit.cells()))
                        .add("closed", plan.scenario().isClosed(exit)));
        Stream<JsonObject> stairs = grid.links().stream()
                .filter(link -> plan.model()
                        .filter(model -> model.stairWidths().containsKey(link.name()))
                        .isPresent())
                .map(link -> JsonObject.of("name", link.name())
                        .add("ends", List.of(toPosition(link.from()), toPosition(link.to()))));
        DoorChecker checker =
                new DoorChecker(plan, plan.router().withClearance(0).usable());
        Stream<JsonObject> doorProblems = grid.doors().stream()
                .limit(grid.doors().size() - plan.doorsOnMaps().size())
                .flatMap(door -> checker
                        .findProblem(door)
                        .map(problem -> JsonObject.of("text", door.name() + " " + problem)
                                .add("cell", toMiddle(door.cells())))
                        .stream());
        return JsonObject.of("start", plan.start().map(this::toPosition))
                .add("exits", exits.limit(MAX_MARKS))
                .add("doors", plan.doorsOnMaps().stream().limit(MAX_MARKS).map(this::describeDoor))
                .add("stairs", stairs.limit(MAX_MARKS))
                .add("doorProblems", doorProblems);
    }

    /** Returns the outlines of the rooms and of the unjudged areas on {@code floor}. */
    JsonObject describeAreas(Floor floor) {
        Predicate<List<Cell>> isOnFloor = cells -> !cells.isEmpty()
                && floor.contains(cells.getFirst().row(), cells.getFirst().col());
        Stream<JsonObject> rooms = result.rooms().stream()
                .filter(room -> isOnFloor.test(room.cells()))
                .map(room -> describeArea(room.cells())
                        .add("name", room.name())
                        .add(
                                "label",
                                room.room().extent().map(Room.Extent::label).orElse(""))
                        .add("isInModel", room.room().extent().isPresent())
                        .add("area", room.area())
                        .add("occupants", room.occupants()));
        Stream<JsonObject> unjudged = result.assessment().findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.UNJUDGED_AREA && isOnFloor.test(finding.cells()))
                .map(finding -> describeArea(finding.cells()));
        return JsonObject.of("rooms", rooms.limit(MAX_MARKS)).add("unjudged", unjudged.limit(MAX_MARKS));
    }

    List<Object> toPosition(Cell cell) {
        Waypoint position = plan.coordinateSystem().position(cell);
        return List.of(plan.router().grid().floorAt(cell.row()).name(), position.row(), position.col());
    }

    private JsonObject describeArea(List<Cell> cells) {
        Floor floor = plan.router().grid().floorAt(cells.getFirst().row());
        // A corner on the floor's edge would belong to no floor.
        Stream<?> polygon = BoundaryTracer.traceOutline(cells).stream()
                .map(corner -> plan.coordinateSystem()
                        .position(new Waypoint(
                                Math.clamp(corner.row(), floor.top() - 0.499, floor.top() + floor.rows() - 0.501),
                                corner.col())))
                .map(position -> List.of(position.row(), position.col()));
        return JsonObject.of("at", toMiddle(cells)).add("polygon", polygon);
    }

    /** Returns a door's centre, its end points and its thickness in the map's units. */
    private JsonObject describeDoor(Door door) {
        Cell middle = RunLengthCellList.middleOf(door.cells());
        Cell one = findFarthestCell(door, middle);
        Cell other = findFarthestCell(door, one);
        double thickness = door.cells().size() / (computeDistance(one, other) + 1);
        return JsonObject.of("name", door.name())
                .add("at", toPosition(middle))
                .add("ends", List.of(toPosition(one), toPosition(other)))
                .add("thickness", thickness * plan.router().grid().cellSize().orElse(1));
    }

    private static Cell findFarthestCell(Door door, Cell from) {
        return Collections.max(door.cells(), Comparator.comparingDouble(cell -> computeDistance(cell, from)));
    }

    private static double computeDistance(Cell one, Cell other) {
        return Math.hypot(one.row() - other.row(), one.col() - other.col());
    }

    private List<Object> toMiddle(List<Cell> cells) {
        return toPosition(RunLengthCellList.middleOf(cells));
    }
}
