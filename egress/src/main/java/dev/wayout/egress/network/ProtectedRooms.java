package dev.wayout.egress.network;

import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.building.UniqueNames;
import dev.wayout.building.grid.Morphology;
import dev.wayout.building.grid.Region;
import dev.wayout.egress.Widths;
import dev.wayout.mesh.CellGroups;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.PlaceException;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The protected rooms from which protected rooms and links alone lead to an exit, and the survey in which travel ends at their
 * doors. In that survey a wall lies just inside each such door, and the door and the room's onward link are an exit. Immutable.
 */
public final class ProtectedRooms {
    private final Survey survey;
    private final CellSet cells;
    private final Map<String, String> finalExits = new HashMap<>();
    private final List<String> ineffectiveRooms = new ArrayList<>();
    private final Survey travelSurvey;

    /**
     * Analyses the protected rooms of {@code zoneMap}. No way that is narrower than {@code minWidth} counts.
     *
     * @throws PlaceException if no door separates one of them from another room
     */
    public ProtectedRooms(Survey survey, EscapeArea area, ZoneMap zoneMap, Widths widths, double minWidth) {
        this.survey = survey;
        Grid grid = survey.router().grid();
        Map<String, List<Cell>> enclosures = findEnclosures(zoneMap);
        CellSet thresholds = zoneMap.listThresholds()
                .addAll(Region.unite(
                        grid, area.exits().stream().map(Exit::cells).toList()));
        CellSet enclosed = Region.unite(grid, List.copyOf(enclosures.values()));
        EscapeArea inside = area.removeNarrowWays(widths, minWidth)
                .restrictTo(enclosed.copy().addAll(thresholds));
        Survey insideSurvey = inside.survey(List.of());
        cells = inside.listCells().retainAll(enclosed);
        CellSet unprotected = area.listCells().removeAll(enclosed).removeAll(thresholds);
        List<Door> entrances = grid.doors().stream()
                .filter(door -> widths.findDoor(door.name())
                                .map(Widths.Width::clearWidth)
                                .orElse(minWidth)
                        >= minWidth - 1e-9)
                .filter(door -> isEntrance(door, unprotected, area))
                .toList();
        CellSet open = CellSet.openOf(grid);
        UniqueNames names = new UniqueNames();
        List<Exit> exits = new ArrayList<>(survey.scenario().exits());
        exits.forEach(exit -> names.claimName(exit.name()));
        enclosures.forEach((room, roomCells) -> {
            CellSet own = new CellSet(grid).addAll(roomCells).retainAll(cells);
            List<Cell> ends = new ArrayList<>(
                    listOnwardLinkEnds(insideSurvey).filter(own::contains).toList());
            for (Door door : entrances) {
                List<Cell> barrier = listNeighbours(door, own);
                ends.addAll(
                        barrier.isEmpty()
                                ? List.of()
                                : door.cells().stream().filter(open::contains).toList());
                barrier.stream()
                        .filter(cell -> !isMarked(cell, area))
                        .forEach(cell -> open.remove(grid.index(cell.row(), cell.col())));
            }
            if (own.isEmpty()) {
                ineffectiveRooms.add(room);
            } else if (!ends.isEmpty()) {
                Cell cell = grid.cell(own.next(0));
                exits.add(Exit.of(ends).named(names.claimName(room)));
                finalExits.put(
                        exits.getLast().name(),
                        Objects.requireNonNull(insideSurvey.exit(cell.row(), cell.col()))
                                .name());
            }
        });
        Router router = survey.router().withGrid(open.toGrid());
        travelSurvey = finalExits.isEmpty()
                ? survey
                : (survey.scenario().isThreatened() ? router.withThreatGrid(grid) : router)
                        .survey(survey.scenario().withExits(exits));
    }

    /** Returns for each protected room the floor that its doors bound, which for a model may be more than its space. */
    private Map<String, List<Cell>> findEnclosures(ZoneMap zoneMap) {
        Map<Boolean, List<Zone>> rooms = zoneMap.getZones().stream()
                .filter(zone -> zone.room().isPresent())
                .collect(Collectors.partitioningBy(
                        zone -> zone.room().orElseThrow().attributes().isProtected()));
        Grid usable = survey.access().usable();
        CellSet remaining = CellSet.openOf(usable)
                .removeAll(Region.unite(
                        usable, usable.doors().stream().map(Door::cells).toList()));
        Map<String, List<Cell>> enclosures = new LinkedHashMap<>();
        for (Zone zone : rooms.getOrDefault(true, List.of())) {
            CellSet enclosure = Morphology.reconstruct(
                    new CellSet(usable).addAll(zone.cells()).retainAll(remaining), remaining);
            for (Zone other : rooms.getOrDefault(false, List.of())) {
                if (other.floor().equals(zone.floor())
                        && 2 * enclosure.countAll(other.cells()) > other.cells().size()) {
                    throw new PlaceException(
                            "the room " + zone.room().orElseThrow().describe()
                                    + " is protected, but no door separates it from "
                                    + other.room().orElseThrow().describe() + " at ",
                            RunLengthCellList.middleOf(other.cells()),
                            "; add the door, or protect both");
                }
            }
            enclosures.put(zone.name(), enclosure.toCells());
        }
        return enclosures;
    }

    /** A door from which the rest of the way is not safe ends no route. */
    private boolean isEntrance(Door door, CellSet unprotected, EscapeArea area) {
        return !listNeighbours(door, unprotected).isEmpty()
                && !listNeighbours(door, cells).isEmpty()
                && door.cells().stream().anyMatch(cell -> area.grid().isOpen(cell.row(), cell.col()))
                && door.cells().stream()
                        .noneMatch(cell -> survey.isCaught(cell.row(), cell.col())
                                || survey.distance(cell.row(), cell.col()) == 0);
    }

    private boolean isMarked(Cell cell, EscapeArea area) {
        return survey.distance(cell.row(), cell.col()) == 0
                || area.grid().links().stream()
                        .anyMatch(link -> link.from().equals(cell) || link.to().equals(cell));
    }

    private static List<Cell> listNeighbours(Door door, CellSet set) {
        return door.cells().stream()
                .flatMap(CellGroups::streamNeighbours)
                .filter(cell -> set.grid().contains(cell.row(), cell.col()) && set.contains(cell))
                .toList();
    }

    /** Returns the ends at which the shortest way out takes a link. */
    private static Stream<Cell> listOnwardLinkEnds(Survey inside) {
        return inside.router().grid().links().stream().flatMap(link -> {
            double rise = inside.distance(link.from().row(), link.from().col())
                    - inside.distance(link.to().row(), link.to().col());
            return Math.abs(rise) < link.length() * link.cost() - 0.01
                    ? Stream.empty()
                    : Stream.of(rise >= 0 ? link.from() : link.to());
        });
    }

    /** Returns the survey in which travel ends at these rooms. Each is an exit of its name. */
    public Survey getTravelSurvey() {
        return travelSurvey;
    }

    /** Returns the name of the real exit to which an exit of the travel survey leads. */
    public String getFinalExit(String name) {
        return finalExits.getOrDefault(name, name);
    }

    public boolean contains(Cell cell) {
        return cells.contains(cell);
    }

    /** Returns a new set of their cells. */
    public CellSet listCells() {
        return cells.copy();
    }

    /** Returns the names of the protected rooms whose way out passes other floor, and at which travel therefore does not end. */
    public List<String> getIneffectiveRooms() {
        return Collections.unmodifiableList(ineffectiveRooms);
    }
}
