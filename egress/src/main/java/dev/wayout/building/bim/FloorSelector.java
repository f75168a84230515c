package dev.wayout.building.bim;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.band.FloorPiece;
import dev.wayout.building.grid.Morphology;
import dev.wayout.building.grid.Region;
import dev.wayout.model.Cell;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.Lazy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Divides the floor of one band into pieces, and selects those that must be judged whether or not a stair serves them. */
final class FloorSelector {
    /** In square metres. A larger area is neither furniture nor a gap behind it. */
    static final double MAX_FURNITURE_AREA = 6;

    /** In square metres. A smaller area is a shaft or a cavity. */
    private static final double MIN_ROOM_AREA = 1.5;

    /** In metres. A narrower area is a cavity or a ledge. */
    private static final double MIN_ROOM_WIDTH = 0.8;

    /** In metres. Narrower covered floor that is open to the air is a ledge under the eaves. */
    private static final double MIN_OPEN_FLOOR_WIDTH = 2.5;

    /** Gaps that are too narrow to pass remain floor within this many metres of a piece. */
    private static final double GAP_DEPTH = 0.2;

    final Band band;
    final Outdoors outdoors;
    final ExitDetector exits;
    final List<SpaceFootprint> spaces;
    final List<FloorPiece> pieces;

    /** Starts with the pieces that hold an exit or a room. {@link FloorExtractor} adds those that stairs serve. */
    final Set<FloorPiece> judged = new LinkedHashSet<>();

    /** The raised surfaces that are too large to be furniture, and have no door. */
    final List<FloorPiece> platforms = new ArrayList<>();

    private final Lazy<CellSet> judgedCells = new Lazy<>(this::collectJudgedCells);
    private final CellSet floor;
    private final CellSet passable;
    private final CellSet standable;

    FloorSelector(
            BandStack stack,
            Band band,
            Outdoors outdoors,
            ExitDetector exits,
            List<SpaceFootprint> spaces,
            double minGap,
            double bodyWidth) {
        this.band = band;
        this.outdoors = outdoors;
        this.exits = exits;
        this.spaces = spaces;
        floor = band.findFloor();
        removeLedges();
        if (exits.isAtGround()) {
            CellSet outside = outdoors.cells.copy();
            exits.aprons.forEach(apron -> outside.removeAll(apron.cells()));
            floor.removeAll(outside);
        }
        passable = Morphology.closeNarrowGaps(floor, minGap);
        standable = Morphology.erode(floor, bodyWidth).retainAll(passable);
        pieces = Region.findAll(passable, false)
                .map(region -> new FloorPiece(band, region))
                .toList();
        selectPieces(minGap, stack.findStairCells(band.top, band.top + Band.HEADROOM));
    }

    /** Returns the piece on which the runner's body fits at {@code cell}. */
    Optional<FloorPiece> findPiece(int cell) {
        return standable.contains(cell)
                ? pieces.stream()
                        .filter(piece -> piece.region().contains(band.grid.cell(cell)))
                        .findFirst()
                : Optional.empty();
    }

    /** Returns the cells of the judged pieces, and the mouths of the narrow gaps around them, once those are final. */
    CellSet getJudgedCells() {
        return judgedCells.get();
    }

    private CellSet collectJudgedCells() {
        CellSet cells = band.createSet();
        judged.forEach(piece -> cells.addAll(piece.region().cells()));
        return Morphology.dilateWithin(cells, floor.copy().removeAll(passable), GAP_DEPTH);
    }

    /** Separates neighbouring cells that are more than a step apart. */
    private void removeLedges() {
        CellSet all = floor.copy();
        for (int stride : new int[] {1, band.grid.cols()}) {
            all.forEach(cell -> {
                if (cell >= stride
                        && all.contains(cell - stride)
                        && !band.hasSurfaceNear(cell - stride, band.getHeight(cell))) {
                    floor.remove(cell);
                }
            });
        }
    }

    private void selectPieces(double minGap, CellSet underStairs) {
        CellSet doors = band.findDoorCells();
        CellSet required = band.createSet();
        exits.exitDoors.forEach(frame -> frame.middle.forEach(required::add));
        CellSet wide = Morphology.erode(passable, MIN_ROOM_WIDTH);
        CellSet spacious = Morphology.erode(passable, MIN_OPEN_FLOOR_WIDTH);
        CellSet shutIn = findShutInCells(minGap);
        for (FloorPiece piece : pieces) {
            Region region = piece.region();
            boolean hasDoor = region.intersects(doors);
            // Where the model has spaces, a sealed area outside them is a shaft.
            boolean isMinor = !hasDoor
                    && (region.intersects(shutIn) || (!spaces.isEmpty() && !region.intersects(outdoors.rooms)));
            boolean isRoomLike =
                    region.intersects(wide) && region.area() >= (isMinor ? MAX_FURNITURE_AREA : MIN_ROOM_AREA);
            boolean isUnderStair = !hasDoor && 2 * region.countShared(underStairs) > region.size();
            boolean isIndoors = 2 * region.countShared(outdoors.covered) > region.size()
                    && (!region.intersects(outdoors.cells)
                            || region.intersects(outdoors.rooms)
                            || region.intersects(spacious));
            if (isUnderStair) {
                continue;
            }
            if (holdsRoom(region, hasDoor) || (hasDoor && (isRoomLike || region.intersects(required)))) {
                judged.add(piece);
            } else if (isRoomLike && isIndoors && isRaised(region)) {
                platforms.addAll(region.area() > MAX_FURNITURE_AREA ? List.of(piece) : List.of());
            } else if (isRoomLike && isIndoors) {
                judged.add(piece);
            }
        }
    }

    /** Returns the pieces that would be part of a larger one without the furniture. */
    private CellSet findShutInCells(double minGap) {
        CellSet shutIn = band.createSet();
        if (band.furniture.isEmpty()) {
            return shutIn;
        }
        CellSet unfurnished = Morphology.closeNarrowGaps(
                band.furniture
                        .copy()
                        .retainAll(band.surface)
                        .removeAll(band.walls)
                        .addAll(floor),
                minGap);
        for (FloorPiece piece : pieces.stream()
                .sorted(Comparator.comparingInt(piece -> -piece.region().size()))
                .toList()) {
            Cell first = piece.region().cells().getFirst();
            if (unfurnished.removeComponent(band.grid.index(first.row(), first.col()), false) == 0) {
                shutIn.addAll(piece.region().cells());
            }
        }
        return shutIn;
    }

    /** Whether the region is most of a roofed space, or has a door and lies mostly in one. */
    private boolean holdsRoom(Region region, boolean hasDoor) {
        int roomCellCount = region.countShared(outdoors.rooms);
        if (roomCellCount == 0 || (hasDoor && 2 * roomCellCount > region.size())) {
            return roomCellCount > 0;
        }
        CellSet cells = band.createSet().addAll(region.cells()).retainAll(outdoors.rooms);
        return spaces.stream().anyMatch(space -> space.cells().size() < 2 * roomCellCount && space.isMostlyIn(cells));
    }

    private boolean isRaised(Region region) {
        return !band.isStorey || band.computeMedianHeight(region.cells()) > band.level + Band.MAX_STEP;
    }
}
