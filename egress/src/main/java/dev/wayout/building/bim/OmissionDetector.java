package dev.wayout.building.bim;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.model.BuildingModel;
import dev.wayout.building.bim.model.BuildingModel.Element;
import dev.wayout.building.bim.stair.StairTracer.Flight;
import dev.wayout.egress.Finding;
import dev.wayout.geometry.Box3;
import dev.wayout.geometry.ColumnGrid;
import dev.wayout.geometry.Solid;
import dev.wayout.geometry.Spans;
import dev.wayout.geometry.Vector3;
import dev.wayout.model.Cell;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds what a model holds that one floor does not account for.
 *
 * @param isOwnHeight whether what stands at a height is reported on this floor
 */
record OmissionDetector(BuildingModel model, BandStack stack, List<FloorSelector> selectors, IntPredicate isOwnHeight) {
    /** In square metres. Spaces without slabs that lie above each other are a shaft up to this size. */
    private static final double MAX_SHAFT_AREA = 30;

    /** In metres. A lower door is a hatch or a window. */
    private static final double MIN_DOOR_HEIGHT = 1.8;

    /** In metres. A door that stands higher over judged floor is on another level. */
    private static final double MAX_SILL_HEIGHT = 1.3;

    /** In metres. Lower steps outdoors are usually those of an entrance. */
    private static final double MIN_OUTDOOR_STAIR_HEIGHT = 2;

    /** @param owned this floor's band, and those without floor that it reports for */
    List<Finding> listFindings(List<FloorSelector> owned, String floorName) {
        List<Finding> findings = new ArrayList<>();
        for (FloorSelector selector : owned) {
            if (selector.band.isFloorAssumed && !selector.judged.isEmpty()) {
                findings.add(new Finding.AssumedFloor(
                        floorName,
                        RunLengthCellList.middleOf(selector.getJudgedCells().toCells())));
            }
            selector.spaces.stream()
                    .filter(space -> lacksFloor(space, selector))
                    .forEach(space -> findings.add(
                            new Finding.RoomWithoutFloor(space.space().name(), space.cells())));
            selector.platforms.stream()
                    .filter(piece -> !selector.judged.contains(piece))
                    .forEach(piece -> findings.add(
                            new Finding.RaisedSurface(piece.region().cells())));
        }
        model.doors().stream()
                .map(door -> door.body().bounds().isEmpty()
                        ? door.opening().bounds()
                        : door.body().bounds())
                .filter(bounds -> !bounds.isEmpty()
                        && isOwn(bounds)
                        && bounds.getSize().z() >= MIN_DOOR_HEIGHT
                        && !hasJudgedFloor(bounds))
                .collect(Collectors.groupingBy(
                        bounds -> stack.findStoreyBand(
                                        stack.columns.toHeight(bounds.min().z()))
                                .storey
                                .name(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((storey, doors) ->
                        findings.add(new Finding.DoorsWithoutFloor(storey, doors.size(), findCell(doors.getFirst()))));
        for (Element element : model.elements()) {
            element.problem()
                    .filter(_ -> isOwn(element.solid().bounds()))
                    .ifPresent(problem -> findings.add(new Finding.UnsupportedGeometry(
                            element.id(),
                            element.name(),
                            problem,
                            findCell(element.solid().bounds()))));
        }
        return findings;
    }

    /** Returns the stairs that rise more than a step, but are part of no link. */
    List<ModelFloor.UnusedStair> listUnusedStairs(List<Flight> flights) {
        Map<String, List<Element>> partsByWhole = model.elements().stream()
                .filter(part -> part.kind() == BuildingModel.Kind.STAIR
                        && !part.solid().bounds().isEmpty())
                .collect(Collectors.groupingBy(Element::id, LinkedHashMap::new, Collectors.toList()));
        List<ModelFloor.UnusedStair> unused = new ArrayList<>();
        for (List<Element> parts : partsByWhole.values()) {
            Box3 bounds =
                    Solid.unite(parts.stream().map(Element::solid).toList()).bounds();
            boolean isRoofed = stack.roofHeights[stack.columns.findCell(bounds.getCentre())]
                    > stack.columns.toHeight(bounds.max().z()) + Band.HEADROOM;
            double minHeight = isRoofed ? 2.0 * Band.MAX_STEP / ColumnGrid.MILLIMETRES : MIN_OUTDOOR_STAIR_HEIGHT;
            if (isOwn(bounds)
                    && bounds.getSize().z() > minHeight
                    && flights.stream()
                            .noneMatch(flight ->
                                    bounds.expand(FloorExtractor.BODY_WIDTH).contains(flight.middle()))) {
                unused.add(new ModelFloor.UnusedStair(parts.getFirst().name(), findCell(bounds)));
            }
        }
        return unused;
    }

    /** A roofed space without floor is in doubt, unless it is small, too low to stand in, a stairwell or a shaft. */
    private boolean lacksFloor(SpaceFootprint space, FloorSelector selector) {
        Band band = selector.band;
        double area = space.cells().size() * Math.pow(stack.columns.cellSize(), 2);
        return area > FloorSelector.MAX_FURNITURE_AREA
                && space.isMostlyIn(selector.outdoors.covered)
                && 10 * selector.getJudgedCells().countAll(space.cells())
                        < space.cells().size()
                && !space.isMostlyIn(band.walls.copy().retainAll(band.surface))
                && 10
                                * stack.findStairCells(band.bottom - Band.HEADROOM, band.top)
                                        .countAll(space.cells())
                        < space.cells().size()
                && !(area <= MAX_SHAFT_AREA && isShaft(space));
    }

    private boolean isShaft(SpaceFootprint space) {
        CellSet cells = space.band().createSet().addAll(space.cells());
        return !space.isMostlyIn(space.band().surface)
                && selectors.stream()
                        .filter(other -> other.band != space.band())
                        .flatMap(other -> other.spaces.stream())
                        .anyMatch(other -> other.isMostlyIn(cells) && !other.isMostlyIn(other.band().surface));
    }

    private boolean hasJudgedFloor(Box3 door) {
        Box3 around = door.expand(FloorExtractor.BODY_WIDTH);
        int sill = stack.columns.toHeight(door.min().z());
        int cols = stack.columns.cols();
        int first = stack.columns.findCell(
                new Vector3(around.min().x(), around.max().y(), 0));
        int last = stack.columns.findCell(
                new Vector3(around.max().x(), around.min().y(), 0));
        return selectors.stream()
                .filter(selector ->
                        selector.band.top > stack.columns.toHeight(door.min().z() - MAX_SILL_HEIGHT)
                                && selector.band.bottom < sill + Band.HEADROOM / 2)
                .anyMatch(selector -> IntStream.rangeClosed(first / cols, last / cols)
                        .anyMatch(row -> selector.getJudgedCells()
                                        .countRun(row * cols + first % cols, row * cols + last % cols + 1)
                                > 0));
    }

    /** An element without a position is reported on the lowest floor. */
    private boolean isOwn(Box3 bounds) {
        return isOwnHeight.test(
                bounds.isEmpty()
                        ? -Spans.MAX_HEIGHT
                        : stack.columns.toHeight(bounds.min().z()));
    }

    private Cell findCell(Box3 bounds) {
        int cell = bounds.isEmpty() ? 0 : stack.columns.findCell(bounds.getCentre());
        return new Cell(cell / stack.columns.cols(), cell % stack.columns.cols());
    }
}
