package dev.wayout.building.grid;

import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the patches of a plan. A patch is what a disc of {@link #DISC} covers of the area that is inside the building and
 * cannot be judged (ink, shading, cracks and small sealed pockets), split at walls. A large patch could hide a room, and a
 * small one may be furniture.
 */
final class PatchDetector {
    /** The diameter in metres of the smallest patch. Narrower ink is a wall. */
    private static final double DISC = 0.8;

    /** The area in square metres of the largest furniture. */
    static final double MAX_FURNITURE_AREA = 6;

    /** The area in square metres of the largest solid patch that counts as a column. */
    private static final double MAX_COLUMN_AREA = 1.5;

    /** No line of a pattern is wider, in metres. The core of a thicker wall is part of no patch. */
    private static final double MAX_LINE_WIDTH = 0.3;

    /** The narrowest passage in metres, with the lines along its sides. */
    private static final double MIN_PASSAGE_WIDTH = 0.5;

    /** No part of a wall is farther from floor, in metres. */
    private static final double MAX_WALL_REACH = 1.2;

    /** A smaller patch, in square metres, is a junction of walls or a column. */
    private static final double MIN_AREA = 0.9;

    /** A patch of at most this length in metres cannot hide a longer route. */
    private static final double NEGLIGIBLE_LENGTH = 1;

    /** A sealed pocket of this width in metres is furniture by itself, as a wardrobe is. */
    private static final double MIN_FURNITURE_WIDTH = 0.4;

    /** Floor touches a patch within this many metres, which takes in the corners that the disc does not cover. */
    private static final double TOUCH_DISTANCE = 0.2;

    /** Floor lies across a wall from a patch within this many metres. */
    private static final double WALL_DISTANCE = 0.7;

    /** Patches form a cluster if what lies between them is too narrow to be a patch itself. */
    private static final double CLUSTER_RADIUS = DISC / 2 + 0.05;

    /** The patches that are too large to be furniture, largest first. */
    final List<RunLengthCellList> largePatches = new ArrayList<>();

    final List<Check.Obstacle> obstacles = new ArrayList<>();

    /** The ignored areas and patches, with the small pockets that they touch. */
    final CellSet excluded;

    private final CellSet open;
    private final CellSet drawings;

    /** The passable floor that is connected to an exit or an occupied position. */
    private final CellSet judged;

    private final CellSet ignoredFloor;
    private final CellSet furniturePockets;
    private final CellSet walls;
    private final CellSet noBarriers;

    /** The small patches that touch no judged floor. */
    private final List<Region> remotePatches = new ArrayList<>();

    /** The cells that do not make a patch large: walls, and the gap between a wall and furniture. */
    private final CellSet uncounted;

    /** The cells of marks on the paper that are connected to no exit, door or occupied position. */
    private final CellSet detached;

    /**
     * @param interior the cells of plan floors that are not exterior
     * @param drawings the cells of the floors that were read as drawings
     * @param maxPocketArea the area in square metres up to which the check excuses any pocket
     */
    PatchDetector(PlanMasks plan, CellSet interior, CellSet drawings, double maxPocketArea) {
        this.drawings = drawings;
        this.noBarriers = plan.createSet();
        this.open = CellSet.openOf(plan.grid());
        CellSet anchors = plan.findExitCells().addAll(plan.occupied());
        CellSet points = plan.createSet().addAll(plan.ignoredPoints()).retainAll(interior);
        CellSet remaining = interior.copy().removeAll(plan.ignoredAreas());
        CellSet passable = plan.passable().copy().retainAll(remaining);
        CellSet cracks = plan.findCracks().retainAll(remaining);
        this.ignoredFloor = Morphology.reconstruct(points, passable.copy().removeAll(plan.findOpeningCells()))
                .addAll(plan.ignoredAreas());
        this.judged = Morphology.reconstruct(anchors, passable.copy().removeAll(ignoredFloor));
        this.detached = interior.copy()
                .removeAll(Morphology.reconstruct(plan.findOpeningCells().addAll(anchors), interior));

        CellSet sealed = passable.copy().removeAll(judged);
        CellSet roomCentres = Morphology.erode(sealed, DISC);
        CellSet furnitureCentres = Morphology.erode(sealed, MIN_FURNITURE_WIDTH);
        CellSet pockets = Region.select(
                sealed,
                false,
                region -> region.area() <= Math.max(MAX_FURNITURE_AREA, maxPocketArea)
                        || !region.intersects(roomCentres));
        this.furniturePockets = Region.select(
                pockets,
                false,
                region -> region.area() <= MAX_FURNITURE_AREA
                        && region.area() > maxPocketArea
                        && region.intersects(furnitureCentres));
        CellSet unjudged = remaining
                .copy()
                .removeAll(passable)
                .addAll(pockets)
                .removeAll(plan.declaredWalls().copy().removeAll(open));

        // The cavity of a hollow wall is a crack that no judged floor leads into.
        CellSet gaps = Morphology.reconstruct(judged, cracks);
        CellSet ink = unjudged.copy().removeAll(pockets).removeAll(gaps);
        // Without the shading, a dark wall is told from a shaded bed that touches it.
        CellSet darkWalls = findWalls(ink.copy().removeAll(open).removeAll(plan.shading()));
        this.walls = findWalls(ink).addAll(darkWalls);
        CellSet pieces = Morphology.open(unjudged.copy().removeAll(walls), DISC);
        pieces.addAll(Morphology.reconstruct(pieces, furniturePockets));
        // Thick lines that lie close together look like walls, but form a pattern.
        CellSet patterns = Morphology.open(
                        unjudged.copy().removeAll(pieces).removeAll(Morphology.erode(darkWalls, MAX_LINE_WIDTH)), DISC)
                .addAll(furniturePockets.copy().removeAll(pieces));
        // A wall has floor along it. A narrow strip of pockets that leads away from all floor could be a passage.
        CellSet nearFloor = Morphology.dilate(
                passable.copy()
                        .removeAll(pockets)
                        .addAll(pieces)
                        .addAll(patterns)
                        .addAll(ignoredFloor),
                MAX_WALL_REACH);
        CellSet strips = Morphology.open(unjudged.copy().removeAll(nearFloor).removeAll(detached), MIN_PASSAGE_WIDTH);
        patterns.addAll(Region.select(strips, false, strip -> 2 * strip.countShared(open) > strip.size()));
        this.uncounted = gaps.retainAll(pieces)
                .retainAll(Morphology.dilate(walls, DISC / 2))
                .addAll(walls);

        CellSet nearPoints = Morphology.dilate(points.copy().retainAll(unjudged), TOUCH_DISTANCE)
                .retainAll(unjudged.copy().removeAll(walls));
        this.excluded = plan.ignoredAreas().copy();
        Stream.concat(Region.findAll(pieces, false), Region.findAll(patterns, false))
                .forEach(patch -> {
                    if (patch.intersects(nearPoints)) {
                        excluded.addAll(patch.cells());
                    } else {
                        classify(patch);
                    }
                });
        addRemoteObstacles(plan);
        excluded.addAll(Morphology.reconstruct(excluded, pockets.addAll(cracks)))
                .removeAll(plan.findExitCells());
        largePatches.sort(Comparator.comparingInt(RunLengthCellList::size).reversed());
    }

    /** Returns the solid ink that is thicker than a line, and thinner than a patch. */
    private static CellSet findWalls(CellSet ink) {
        return Morphology.open(ink, ExteriorDetector.MIN_WALL_THICKNESS).removeAll(Morphology.open(ink, DISC));
    }

    private void classify(Region patch) {
        boolean isDrawing = patch.intersects(drawings);
        boolean hasPockets = patch.intersects(open);
        double cellArea = patch.area() / patch.size();
        double area = computeAreaWithoutWalls(patch);
        boolean isLarge = patch.area() - cellArea * patch.countShared(uncounted) > MAX_FURNITURE_AREA;
        if ((!isDrawing && !hasPockets)
                || (area < MIN_AREA && cellArea * patch.countShared(open) <= Check.POCKET_SQUARE_METRES)) {
            return;
        }
        List<Cell> neighbours = patch.findNeighbours(TOUCH_DISTANCE, walls);
        List<Cell> adjacentCells = neighbours.stream().filter(judged::contains).toList();
        long ignoredCount = neighbours.stream().filter(ignoredFloor::contains).count();
        if (adjacentCells.isEmpty() && ignoredCount > (isLarge ? neighbours.size() / 2 : 0)) {
            excluded.addAll(patch.cells()); // It stands in an ignored room.
        } else if (isLarge) {
            largePatches.add(patch.cells());
        } else if (patch.intersects(furniturePockets) ? !isDrawing : patch.intersects(detached)) {
            return; // Its pockets fail by themselves, or it is a mark on the paper.
        } else if (adjacentCells.isEmpty()) {
            remotePatches.add(patch);
        } else {
            double length = patch.computeGeodesicDiameter();
            addObstacle(patch, adjacentCells, length <= NEGLIGIBLE_LENGTH ? 0 : length);
        }
    }

    /** The way into a remote patch may lead through the patches around it, so it takes the length and the floor of their cluster. */
    private void addRemoteObstacles(PlanMasks plan) {
        CellSet remote = plan.createSet();
        remotePatches.forEach(patch -> remote.addAll(patch.cells()));
        CellSet all = remote.copy();
        obstacles.forEach(obstacle -> all.addAll(obstacle.cells()));
        CellSet clusters =
                remote.isEmpty() ? remote : Morphology.reconstruct(remote, Morphology.dilate(all, CLUSTER_RADIUS));
        Region.findAll(clusters, false).forEach(cluster -> {
            CellSet own = plan.createSet().addAll(cluster.cells());
            List<Cell> floor = Stream.concat(
                            cluster.cells().stream(),
                            cluster.findNeighbours(WALL_DISTANCE - CLUSTER_RADIUS, noBarriers).stream())
                    .filter(judged::contains)
                    .toList();
            double length = cluster.computeGeodesicDiameter() - CLUSTER_RADIUS;
            for (Region patch : remotePatches) {
                if (!own.contains(patch.cells().getFirst())) {
                    continue;
                }
                List<Cell> neighbours = patch.findNeighbours(WALL_DISTANCE, noBarriers);
                if (neighbours.stream().anyMatch(judged::contains)) {
                    addObstacle(patch, floor, length);
                } else if (patch.intersects(furniturePockets)
                        || neighbours.stream().noneMatch(ignoredFloor::contains)) {
                    addObstacle(patch, List.of(), length);
                }
            }
        });
    }

    private void addObstacle(Region patch, List<Cell> adjacentCells, double length) {
        boolean isColumn = computeAreaWithoutWalls(patch) <= MAX_COLUMN_AREA && !patch.intersects(furniturePockets);
        obstacles.add(new Check.Obstacle(patch.cells(), adjacentCells, length, isColumn));
    }

    private double computeAreaWithoutWalls(Region patch) {
        return patch.area() * (1 - (double) patch.countShared(walls) / patch.size());
    }
}
