package dev.wayout.building.bim;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.band.DoorFrame;
import dev.wayout.building.grid.Morphology;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Tells indoors from outdoors in one band. The <em>open air</em> is what a person can reach from around the model without
 * passing a door or entering covered floor, so a gap in a wall does not make the building outdoors.
 */
final class Outdoors {
    /** A door leads outdoors if the open air is within this walk in metres, as from a porch. */
    private static final double PORCH_DEPTH = 3;

    /** The same for a door that the model calls external. The walk may then cross a space. */
    private static final double ARCADE_DEPTH = 10;

    /** Covered floor that is open to the air is outdoors if no part of it is farther from the air, in metres. */
    private static final double CANOPY_DEPTH = 6;

    /** A band has no roof in the model if less than this share of the floor between its walls is covered. */
    private static final double MIN_COVERED_SHARE = 0.2;

    /** The cells with structure overhead or, if the model has no roof, those between walls. */
    final CellSet covered;

    /** The cells of the spaces that are not open to the sky. */
    final CellSet rooms;

    /** The open air, with the floor under canopies. */
    final CellSet cells;

    private final CellSet openAir;
    private final CellSet withinPorchDepth;
    private final CellSet withinArcadeDepth;

    Outdoors(BandStack stack, Band band, List<SpaceFootprint> spaces, double minGap) {
        covered = findCoveredCells(stack, band, !spaces.isEmpty() || !band.doors.isEmpty());
        rooms = band.createSet();
        spaces.stream().filter(space -> space.isMostlyIn(covered)).forEach(space -> rooms.addAll(space.cells()));
        CellSet passable = Morphology.closeNarrowGaps(
                band.walls
                        .copy()
                        .addAll(band.furniture)
                        .addAll(band.findDoorCells())
                        .complement(),
                minGap);
        CellSet corner = band.createSet();
        corner.add(0);
        openAir = Morphology.reconstruct(
                corner,
                passable.copy()
                        .removeAll(covered.copy().retainAll(band.surface))
                        .removeAll(rooms));
        CellSet sheltered = passable.copy().removeAll(rooms);
        withinPorchDepth = Morphology.dilateWithin(openAir, sheltered, PORCH_DEPTH);
        withinArcadeDepth = band.doors.stream().anyMatch(frame -> frame.door.isExternal())
                ? Morphology.dilateWithin(openAir, passable, ARCADE_DEPTH)
                : withinPorchDepth;
        CellSet deep = passable.copy()
                .removeAll(Morphology.dilateWithin(withinPorchDepth, sheltered, CANOPY_DEPTH - PORCH_DEPTH));
        CellSet indoors = Morphology.reconstruct(deep, passable.copy().removeAll(openAir));
        cells = Morphology.reconstruct(openAir, passable.removeAll(indoors));
    }

    /** Returns a cell just outside {@code frame}, if one of its sides is nearer to the open air than the other. */
    Optional<Integer> findOuterSide(DoorFrame frame) {
        List<CellSet> zones = frame.door.isExternal()
                ? List.of(openAir, withinPorchDepth, withinArcadeDepth)
                : List.of(openAir, withinPorchDepth);
        return zones.stream()
                .map(zone -> frame.sides.stream()
                        .flatMap(side -> side.stream().filter(zone::contains).limit(1))
                        .toList())
                .filter(reached -> !reached.isEmpty())
                .findFirst()
                .filter(reached -> reached.size() == 1)
                .map(List::getFirst);
    }

    private static CellSet findCoveredCells(BandStack stack, Band band, boolean hasRooms) {
        CellSet covered = band.createSet();
        for (int cell = 0; cell < stack.roofHeights.length; cell++) {
            if (stack.roofHeights[cell] > band.getHeight(cell) + Band.HEADROOM) {
                covered.add(cell);
            }
        }
        CellSet betweenWalls = findCellsBetween(band.tallWalls.copy().addAll(band.findDoorCells()));
        CellSet enclosedFloor = band.findFloor().retainAll(betweenWalls);
        boolean isRoofless =
                enclosedFloor.copy().retainAll(covered).count() < MIN_COVERED_SHARE * enclosedFloor.count();
        return isRoofless && hasRooms ? covered.addAll(betweenWalls) : covered;
    }

    /** Returns the cells that have walls on both sides, in their row and in their column. */
    private static CellSet findCellsBetween(CellSet walls) {
        Grid grid = walls.grid();
        CellSet inRows = new CellSet(grid);
        int[] lastRows = new int[grid.cols()];
        int[] firstRows = new int[grid.cols()];
        Arrays.fill(firstRows, grid.rows());
        walls.forEach(cell -> {
            firstRows[cell % grid.cols()] = Math.min(firstRows[cell % grid.cols()], cell / grid.cols());
            lastRows[cell % grid.cols()] = cell / grid.cols();
            int next = walls.next(cell + 1);
            inRows.addRun(cell, next / grid.cols() == cell / grid.cols() ? next : cell);
        });
        inRows.forEach(cell -> {
            if (cell / grid.cols() < firstRows[cell % grid.cols()]
                    || cell / grid.cols() > lastRows[cell % grid.cols()]) {
                inRows.remove(cell);
            }
        });
        return inRows;
    }
}
