package dev.wayout.building.grid;

import dev.wayout.building.UniqueNames;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the rooms of a drawing: the areas of passable floor that doors bound, and the sealed ones that are no furniture. */
public final class RoomDetector {
    /** In square metres. A smaller area lies between the two doors of one doorway. */
    private static final double MIN_AREA = 0.5;

    /** In square metres. A labelled or walled area without a door is a room from this size, and must not be excused as furniture. */
    private static final double MIN_SEALED_AREA = 1.5;

    /** In metres. A sealed room lies across a wall from other floor, as a box of the title block does not. */
    private static final double MAX_WALL_THICKNESS = 0.7;

    private static final double MIN_WALLED_SHARE = 0.8;

    private RoomDetector() {}

    /**
     * A room that was found.
     *
     * @param isNumbered whether {@code name} is only its position among the rooms, which changes when the drawing does
     * @param isSealed whether it has no door, and is a room only by its label or its walls
     */
    public record Room(String name, Cell cell, boolean isNumbered, boolean isSealed) {}

    /**
     * Returns the rooms in reading order. The paper is none, nor is an area that holds a given room.
     *
     * @param passable the floor of the drawings, without narrow gaps
     * @param givenRooms a cell in each room that the user named
     */
    public static List<Room> findRooms(
            Grid grid, CellSet passable, List<Exit> exits, Map<String, Cell> givenRooms, List<Label> labels) {
        CellSet doors =
                Region.unite(grid, grid.doors().stream().map(Door::cells).toList());
        CellSet openings =
                Region.unite(grid, exits.stream().map(Exit::cells).toList()).addAll(doors);
        CellSet space = passable.copy().removeAll(openings);
        space.removeAll(Morphology.reconstruct(
                new CellSet(grid).addAll(grid.openBorder()).retainAll(space), space));
        CellSet taken = new CellSet(grid).addAll(givenRooms.values());
        CellSet sealed = findSealedRooms(passable, space, openings, labels);
        List<Label> sorted = labels.stream()
                .sorted(Comparator.comparingDouble(label -> -label.priority()))
                .toList();

        UniqueNames names = new UniqueNames();
        givenRooms.keySet().forEach(names::claimName);
        List<Room> rooms = new ArrayList<>();
        int numberedCount = 0;
        for (Region region : Region.findAll(Morphology.reconstruct(doors, space).addAll(sealed), false)
                .toList()) {
            if (region.intersects(taken) || region.area() < MIN_AREA) {
                continue;
            }
            Cell middle = RunLengthCellList.middleOf(region.cells());
            Optional<Label> label = findLabel(region, middle, sorted);
            String base = label.isPresent() ? label.get().text() : "R" + ++numberedCount;
            String name = names.claimName(base);
            rooms.add(new Room(name, middle, label.isEmpty() || !name.equals(base), sealed.contains(middle)));
        }
        return rooms;
    }

    private static CellSet findSealedRooms(CellSet passable, CellSet space, CellSet openings, List<Label> labels) {
        CellSet served = Morphology.reconstruct(openings, space);
        CellSet sealed =
                Region.select(space.copy().removeAll(served), false, region -> region.area() >= MIN_SEALED_AREA);
        if (sealed.isEmpty()) {
            return sealed;
        }
        CellSet labelled = new CellSet(space.grid())
                .addAll(labels.stream().map(Label::cell).toList());
        CellSet nearServed = Morphology.dilate(served, MAX_WALL_THICKNESS);
        CellSet walls = Morphology.open(
                Morphology.dilate(sealed, MAX_WALL_THICKNESS).removeAll(passable), ExteriorDetector.MIN_WALL_THICKNESS);
        CellSet noBarriers = new CellSet(space.grid());
        return Region.select(
                sealed,
                false,
                region -> region.intersects(nearServed)
                        && (region.intersects(labelled)
                                || (region.area() <= PatchDetector.MAX_FURNITURE_AREA
                                        && isWalledIn(
                                                region.findNeighbours(
                                                        ExteriorDetector.MIN_WALL_THICKNESS / 2, noBarriers),
                                                walls))));
    }

    /** Furniture has thin lines on some sides. A room has walls, but for a door that was not found. */
    private static boolean isWalledIn(List<Cell> boundary, CellSet walls) {
        return boundary.stream().filter(walls::contains).count() >= MIN_WALLED_SHARE * boundary.size();
    }

    /** Of the labels with about the highest priority, returns the one nearest to {@code middle}. */
    private static Optional<Label> findLabel(Region region, Cell middle, List<Label> labels) {
        List<Label> inside =
                labels.stream().filter(label -> region.contains(label.cell())).toList();
        return inside.stream()
                .filter(label -> label.priority() >= 0.95 * inside.getFirst().priority())
                .min(Comparator.comparingDouble(label -> Math.hypot(
                        label.cell().row() - middle.row(), label.cell().col() - middle.col())));
    }
}
