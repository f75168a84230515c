package dev.wayout.egress.rules;

import dev.wayout.Access;
import dev.wayout.Survey;
import dev.wayout.egress.CommonPath;
import dev.wayout.egress.Requirements;
import dev.wayout.egress.Room;
import dev.wayout.egress.Rule;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.choice.ChoiceFinder;
import dev.wayout.egress.network.EscapeArea;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.egress.network.Occupancy;
import dev.wayout.egress.network.ProtectedRooms;
import dev.wayout.egress.network.Zone;
import dev.wayout.egress.network.ZoneMap;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Waypoint;
import dev.wayout.search.collections.Lazy;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** A survey and its requirements, with what several rules derive from them. Each part is computed on first use. Thread-safe. */
public final class CheckContext {
    private final Survey survey;
    private final Requirements requirements;
    private final Lazy<Map<Room, List<Cell>>> roomCells = new Lazy<>(this::findRoomCells);
    private final Lazy<EscapeArea> area = new Lazy<>(() -> EscapeArea.of(getSurvey()));
    private final Lazy<ZoneMap> zoneMap = new Lazy<>(() -> new ZoneMap(
            getSurvey(),
            area.get().listCells(),
            roomCells.get(),
            getRequirements().check().obstacles()));
    private final Lazy<Optional<ProtectedRooms>> protectedRooms = new Lazy<>(() -> protectRooms(getSurvey()));
    private final Lazy<EscapeArea> travelArea =
            new Lazy<>(() -> findProtectedRooms().isPresent() ? EscapeArea.of(getTravelSurvey()) : area.get());
    private final Lazy<Survey> commonPathSurvey = new Lazy<>(() -> surveyCommonPaths(travelArea.get()));
    private final Lazy<List<Zone.Extreme>> commonPaths = new Lazy<>(this::findCommonPaths);
    private final Lazy<FloorGraph> graph = new Lazy<>(
            () -> new FloorGraph(area.get(), getRequirements().widths().get(), 0, getMinWidth()));
    private final Lazy<Occupancy> occupancy = new Lazy<>(() -> new Occupancy(graph.get(), zoneMap.get(), getRules()));

    /** Computes nothing yet. */
    public CheckContext(Survey survey, Requirements requirements) {
        this.survey = survey;
        this.requirements = requirements;
    }

    public Survey getSurvey() {
        return survey;
    }

    public Requirements getRequirements() {
        return requirements;
    }

    public RuleSet getRules() {
        return requirements.rules();
    }

    /** Returns the cells of each room, in the order of the rooms. */
    public Map<Room, List<Cell>> getRoomCells() {
        return roomCells.get();
    }

    /** Returns, by name, the areas from which the occupants of rooms follow. They include furniture. Empty without an area for each person. */
    public Map<String, Double> mapLoadedAreas() {
        return !getRules().has(Rule.AREA_PER_PERSON)
                ? Map.of()
                : zoneMap.get().getZones().stream()
                        .filter(zone -> zone.room().isPresent())
                        .collect(Collectors.toUnmodifiableMap(Zone::name, Zone::area));
    }

    /** Returns the survey of travel distances, in which each protected room is an exit of its name. */
    public Survey getTravelSurvey() {
        return findProtectedRooms().map(ProtectedRooms::getTravelSurvey).orElse(survey);
    }

    /** Returns the names of the protected rooms whose way out passes other floor. */
    public List<String> listIneffectiveRooms() {
        return findProtectedRooms().map(ProtectedRooms::getIneffectiveRooms).orElse(List.of());
    }

    /** Returns the longest common path of each floor. */
    public List<CommonPath> listCommonPaths() {
        Map<Floor, Zone.Extreme> longest = new TreeMap<>(Comparator.comparingInt(Floor::top));
        commonPaths
                .get()
                .forEach(path -> longest.merge(
                        path.zone().floor(),
                        path,
                        BinaryOperator.maxBy(Comparator.comparingDouble(Zone.Extreme::distance))));
        return longest.values().stream().map(this::tracePath).toList();
    }

    /** Returns the longest common path of each room that reaches an exit, by its name. */
    public Map<String, Double> mapCommonPathsByRoom() {
        return commonPaths.get().stream()
                .filter(path -> path.zone().room().isPresent())
                .collect(Collectors.toMap(path -> path.zone().name(), Zone.Extreme::distance));
    }

    /** Returns, by the name of each exit, the occupants to whom it is the nearest; empty unless all occupants are known. */
    public Map<String, Integer> countOccupantsByExit() {
        boolean hasLoads = getRules().has(Rule.AREA_PER_PERSON)
                || requirements.rooms().stream()
                        .anyMatch(room -> room.attributes().occupants().isPresent());
        if (!hasLoads || !getRules().exceedsGeneralLimit() || !getOccupancy().isComplete()) {
            return Map.of();
        }
        double[] occupants = getOccupancy().weighOccupants(Rule.AREA_PER_PERSON, _ -> 1);
        Map<String, Double> loads = new LinkedHashMap<>();
        area.get().exits().forEach(exit -> loads.put(exit.name(), 0.0));
        Access access = survey.access();
        getGraph()
                .getMesh()
                .streamFloorTriangles()
                .forEach(triangle -> access.nearestUsable(
                                getGraph().toCell(getGraph().getMesh().computeCentroid(triangle)))
                        .map(cell -> survey.exit(cell.row(), cell.col()))
                        .ifPresent(exit -> loads.merge(exit.name(), occupants[triangle], Double::sum)));
        // Rounding the running total keeps the sum exact.
        Map<String, Integer> rounded = new LinkedHashMap<>();
        double total = 0;
        for (Map.Entry<String, Double> load : loads.entrySet()) {
            rounded.put(load.getKey(), (int) (Math.round(total + load.getValue()) - Math.round(total)));
            total += load.getValue();
        }
        return Collections.unmodifiableMap(rounded);
    }

    List<Zone.Extreme> getCommonPaths() {
        return commonPaths.get();
    }

    Optional<ProtectedRooms> findProtectedRooms() {
        return protectedRooms.get();
    }

    /** Returns the floor that reaches an exit of the travel survey. */
    EscapeArea getTravelArea() {
        return travelArea.get();
    }

    ZoneMap getZoneMap() {
        return zoneMap.get();
    }

    FloorGraph getGraph() {
        return graph.get();
    }

    Occupancy getOccupancy() {
        return occupancy.get();
    }

    /** Returns the common paths in {@code part} of the travel area. Protected rooms that lead to one exit are no alternatives. */
    Survey surveyCommonPaths(EscapeArea part) {
        return ChoiceFinder.surveyCommonPaths(
                part,
                requirements.widths().get(),
                getMinWidth(),
                name -> findProtectedRooms()
                        .map(rooms -> rooms.getFinalExit(name))
                        .orElse(name));
    }

    /** Analyses the protected rooms for {@code variant}, a survey of the same plan; empty if there are none. */
    Optional<ProtectedRooms> protectRooms(Survey variant) {
        return requirements.rooms().stream().anyMatch(room -> room.attributes().isProtected())
                ? Optional.of(new ProtectedRooms(
                        variant,
                        variant.equals(survey) ? area.get() : EscapeArea.of(variant),
                        zoneMap.get(),
                        requirements.widths().get(),
                        getMinWidth()))
                : Optional.empty();
    }

    private double getMinWidth() {
        return getRules().findValue(Rule.MIN_WIDTH, "").orElse(0.0);
    }

    private CommonPath tracePath(Zone.Extreme start) {
        List<Waypoint> waypoints = commonPathSurvey.get().shortestLine(start.cell());
        Cell end = waypoints.getLast().cell();
        return new CommonPath(
                start.cell(), start.distance(), waypoints, getTravelSurvey().distance(end.row(), end.col()) > 0);
    }

    private Map<Room, List<Cell>> findRoomCells() {
        Access access = survey.access();
        Map<Room, List<Cell>> cells = new LinkedHashMap<>();
        requirements.rooms().forEach(room -> cells.put(room, room.listCells(access)));
        return Collections.unmodifiableMap(cells);
    }

    private List<Zone.Extreme> findCommonPaths() {
        return zoneMap.get().getZones().stream()
                .flatMap(zone ->
                        zone
                                .findFarthest(
                                        commonPathSurvey.get(),
                                        commonPathSurvey.get().router().grid()::isOpen)
                                .stream())
                .toList();
    }
}
