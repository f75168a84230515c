package dev.wayout.building.bim;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack.Node;
import dev.wayout.building.bim.band.DoorFrame;
import dev.wayout.building.grid.Morphology;
import dev.wayout.geometry.ColumnGrid;
import dev.wayout.geometry.Vector3;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Finds the ways out of one band: its doors to the outdoors at ground level, and the ends of outdoor stairs. */
final class ExitDetector {
    /** The metres of ground that are added at the end of an outdoor stair. */
    private static final double APRON_RADIUS = 0.9;

    /** The treads within this many millimetres of the lowest or the highest are the end of a stair. */
    private static final int END_TOLERANCE = 50;

    /** The ground at the end of an outdoor stair, and a point on that stair. */
    record Apron(CellSet cells, Vector3 stairPoint) {}

    final List<DoorFrame> exitDoors = new ArrayList<>();

    /** The doors that lead outdoors above or below the ground. */
    final List<DoorFrame> outerDoors = new ArrayList<>();

    final List<Apron> aprons = new ArrayList<>();
    private final Band band;
    private final Outdoors outdoors;
    private final GroundLevel ground;

    ExitDetector(Band band, Outdoors outdoors, GroundLevel ground) {
        this.band = band;
        this.outdoors = outdoors;
        this.ground = ground;
        CellSet taken = band.createSet();
        for (DoorFrame frame : band.doors) {
            // A frame and its leaf may both be doors, but they are one way out.
            outdoors.findOuterSide(frame)
                    .filter(_ -> frame.cells.stream().filter(taken::contains).count() < frame.middle.size())
                    .ifPresent(cell -> {
                        boolean isAtGround = ground.isAtGround(cell, frame.sillHeight, outdoors);
                        boolean isExit = isAtGround && isOpenThrough(frame);
                        if (isExit || !isAtGround) {
                            (isExit ? exitDoors : outerDoors).add(frame);
                        }
                        frame.passage.stream().filter(_ -> isExit).forEach(taken::add);
                    });
        }
    }

    /** Whether people who are outdoors in this band are out of the building. */
    boolean isAtGround() {
        return !exitDoors.isEmpty() || !aprons.isEmpty() || ground.isGroundStorey(band.level);
    }

    /** Adds the ground at an end of {@code stair}, if that end is in this band, outdoors, and a storey away from the other. */
    void addAprons(List<Node> stair, ColumnGrid columns) {
        IntSummaryStatistics heights = stair.stream().mapToInt(Node::getHeight).summaryStatistics();
        for (int height : List.of(heights.getMin(), heights.getMax())) {
            if (!band.spans(height) || !GroundLevel.isBeyondTolerance(heights.getMin(), heights.getMax())) {
                continue;
            }
            CellSet end = band.createSet();
            stair.stream()
                    .filter(node -> node.band() == band && Math.abs(node.getHeight() - height) <= END_TOLERANCE)
                    .forEach(node -> end.add(node.cell()));
            if (end.copy().retainAll(outdoors.cells).isEmpty()) {
                continue;
            }
            CellSet mask = outdoors.cells
                    .copy()
                    .removeAll(band.stairs)
                    .removeAll(Morphology.dilate(band.findDoorCells(), APRON_RADIUS / 2));
            CellSet apron = Morphology.dilateWithin(end, mask, APRON_RADIUS).retainAll(mask);
            if (!apron.isEmpty() && ground.isAtGround(apron.next(0), height, outdoors)) {
                apron.forEach(cell -> band.addSurface(
                        cell, band.hasSurfaceNear(cell, height) ? band.getHeight(cell) : height, false));
                aprons.add(new Apron(apron, columns.toPoint(end.next(0), height)));
            }
        }
    }

    /** An obstacle within the frame could lie beyond the exit's line, so both sides must be connected to that line. */
    private boolean isOpenThrough(DoorFrame frame) {
        CellSet free = band.createSet();
        frame.cells.stream().filter(cell -> !band.isBlocked(cell)).forEach(free::add);
        CellSet middle = band.createSet();
        frame.middle.stream().filter(free::contains).forEach(middle::add);
        frame.sides.forEach(
                side -> side.stream().filter(cell -> !band.isBlocked(cell)).forEach(free::add));
        CellSet reached = Morphology.reconstruct(middle, free);
        return frame.sides.stream().allMatch(side -> side.stream().anyMatch(reached::contains));
    }
}
