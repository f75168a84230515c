package dev.wayout.egress.network;

import dev.wayout.Access;
import dev.wayout.Survey;
import dev.wayout.building.grid.Morphology;
import dev.wayout.building.grid.Region;
import dev.wayout.egress.Room;
import dev.wayout.egress.RuleSet;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Door;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.PlaceException;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Divides floor into {@link Zone}s. Immutable. */
public final class ZoneMap {
    /** In square metres. A smaller piece of floor in no room is a threshold, and holds nobody. */
    private static final double MAX_THRESHOLD_AREA = 2;

    /** In metres. Nor does a thinner one, such as lies between a model's space and its wall. */
    private static final double MAX_THRESHOLD_WIDTH = 0.5;

    private final Grid grid;
    private final List<Zone> zones = new ArrayList<>();
    private final CellSet unnamedFloor;
    private final CellSet thresholds;

    /** For each cell, 1 more than the index of its zone; 0 for none, and for thresholds. */
    private final char[] labels;

    /**
     * Creates the map. Of two spaces of a model that overlap, the smaller has the cells that they share.
     *
     * @param reachable the floor to divide
     * @param roomCells the cells of each room
     * @param furniture each piece counts towards the area of the zone around it
     * @throws PlaceException if two other rooms share floor
     */
    public ZoneMap(Survey survey, CellSet reachable, Map<Room, List<Cell>> roomCells, List<Check.Obstacle> furniture) {
        grid = survey.router().grid();
        labels = new char[grid.rows() * grid.cols()];

        CellSet remainder = CellSet.openOf(grid)
                .removeAll(Region.unite(
                        grid,
                        List.of(survey.scenario().exterior(), survey.scenario().excluded())));
        Access access = survey.access();
        roomCells.forEach((room, cells) -> {
            if (room.attributes().occupants().orElse(0) > 0
                    && room.cell()
                            .filter(cell -> access.isIgnored(cell.row(), cell.col()))
                            .isPresent()) {
                throw new IllegalArgumentException(
                        "the room " + room.describe() + " is ignored, but has occupants; remove one or the other");
            }
            if (reachable.countAll(cells) > 0) {
                zones.add(new Zone(
                        room.name(),
                        Optional.of(room),
                        grid.floorAt(cells.getFirst().row()),
                        RunLengthCellList.copyOf(cells),
                        room.computeArea(cells, grid)));
            }
        });
        if (zones.size() + grid.floorsOrWhole().size() > Character.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "the egress rules take at most 65,000 rooms, but there are " + zones.size());
        }
        IntStream.range(0, zones.size())
                .boxed()
                .sorted(Comparator.comparingInt(
                        index -> -zones.get(index).cells().size()))
                .forEach(this::labelRoom);
        remainder.removeAll(Region.unite(grid, List.copyOf(roomCells.values())));
        CellSet open = remainder
                .copy()
                .retainAll(reachable)
                .removeAll(Region.unite(
                        grid, grid.doors().stream().map(Door::cells).toList()));
        CellSet wide = Morphology.erode(open, MAX_THRESHOLD_WIDTH);
        unnamedFloor = Region.select(
                open, false, region -> region.size() * getCellArea() >= MAX_THRESHOLD_AREA && region.intersects(wide));
        thresholds = remainder.copy().retainAll(reachable).removeAll(unnamedFloor);
        for (Floor floor : grid.floorsOrWhole()) {
            RunLengthCellList.Builder cells = new RunLengthCellList.Builder();
            int end = (floor.top() + floor.rows()) * grid.cols();
            remainder.forEachRun(
                    floor.top() * grid.cols(),
                    end,
                    (from, to) -> cells.add(from / grid.cols(), from % grid.cols(), to - from));
            zones.add(new Zone(
                    floor.name(),
                    Optional.empty(),
                    floor,
                    cells.build(),
                    unnamedFloor.countRun(floor.top() * grid.cols(), end) * getCellArea()));
            unnamedFloor.forEachRun(
                    floor.top() * grid.cols(), end, (from, to) -> Arrays.fill(labels, from, to, (char) zones.size()));
        }
        furniture.forEach(this::addFurniture);
    }

    /** The area of a model's room includes its furniture already. */
    private void addFurniture(Check.Obstacle piece) {
        piece.adjacentCells().stream()
                .mapToInt(cell -> labels[grid.index(cell.row(), cell.col())] - 1)
                .filter(index -> index >= 0)
                .findFirst()
                .ifPresent(index -> {
                    Zone zone = zones.get(index);
                    if (zone.room().flatMap(Room::extent).isEmpty()) {
                        zones.set(
                                index,
                                new Zone(
                                        zone.name(),
                                        zone.room(),
                                        zone.floor(),
                                        zone.cells(),
                                        zone.area() + piece.cells().size() * getCellArea()));
                    }
                });
    }

    private void labelRoom(int index) {
        Zone zone = zones.get(index);
        zone.cells().forEachRun((row, col, length) -> {
            int from = grid.index(row, col);
            Optional<Zone> other = findZone(new Cell(row, col));
            if (other.isPresent()
                    && Stream.of(zone, other.get())
                            .anyMatch(each -> each.room().flatMap(Room::extent).isEmpty())) {
                throw new PlaceException(
                        "the rooms " + other.get().name() + " and " + zone.name() + " share the floor at ",
                        new Cell(row, col),
                        "; add a door between them, or name only one");
            }
            Arrays.fill(labels, from, from + length, (char) (index + 1));
        });
    }

    /** Returns the rooms, in their order, and then a zone for each floor. */
    public List<Zone> getZones() {
        return Collections.unmodifiableList(zones);
    }

    /** Returns the zone whose occupants may stand on {@code cell}. */
    public Optional<Zone> findZone(Cell cell) {
        int label = labels[grid.index(cell.row(), cell.col())];
        return label == 0 ? Optional.empty() : Optional.of(zones.get(label - 1));
    }

    /** Returns the cells of {@code floor} on which the occupants of {@code zone} may stand; if there are none, all of the zone. */
    public RunLengthCellList listOwnCells(Zone zone, CellSet floor) {
        RunLengthCellList.Builder builder = new RunLengthCellList.Builder();
        zone.cells().forEachRun((row, firstCol, length) -> {
            for (int col = firstCol, index = grid.index(row, col); col < firstCol + length; col++, index++) {
                builder.add(row, col, labels[index] != 0 && floor.contains(index) ? 1 : 0);
            }
        });
        RunLengthCellList cells = builder.build();
        return cells.isEmpty() ? zone.cells() : cells;
    }

    /**
     * Returns the occupants of {@code zone}.
     *
     * @param user the rule or the command that needs them
     * @throws PlaceException if they are unknown
     */
    public int countOccupants(Zone zone, RuleSet rules, String user) {
        return zone.area() == 0
                ? 0
                : zone.countOccupants(rules)
                        .orElseThrow(
                                () -> zone.room().isPresent()
                                        ? new PlaceException(
                                                user + " needs the occupants of the room " + zone.name() + " at ",
                                                RunLengthCellList.middleOf(zone.cells()),
                                                "; give its occupants, or give area-per-person")
                                        : new PlaceException(
                                                user + " needs the occupants of the floor at ",
                                                RunLengthCellList.middleOf(listOwnCells(zone, unnamedFloor)),
                                                ", which is in no room; give area-per-person, or name it as a room with its occupants"));
    }

    /** Returns a new set of the doors, and of the slivers of floor in no room. */
    public CellSet listThresholds() {
        return thresholds
                .copy()
                .addAll(Region.unite(
                        grid, grid.doors().stream().map(Door::cells).toList()));
    }

    /** Returns a new set of the other floor in no room. */
    public CellSet listUnnamedFloor() {
        return unnamedFloor.copy();
    }

    private double getCellArea() {
        return Math.pow(grid.cellSize().orElse(1), 2);
    }
}
