package dev.wayout.egress.rules;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Measurement;
import dev.wayout.egress.Rule;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.egress.network.Occupancy;
import dev.wayout.egress.network.WaysOut;
import dev.wayout.egress.network.Zone;
import dev.wayout.mesh.NavigationMesh;
import dev.wayout.model.Cell;
import dev.wayout.model.RunLengthCellList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Each room and floor with more than a given number of occupants needs two ways out to different exits, and these must be a given
 * share of its diagonal apart. Without that number, the separation applies to each floor, and to each room with two ways out.
 */
final class ExitCountRule implements EgressRule {
    /** A room, or a connected part of a floor without its protected rooms. */
    private record Space(String name, Optional<Zone> zone, Set<Integer> triangles, int occupants) {
        String use() {
            return zone.map(Zone::use).orElse("");
        }
    }

    @Override
    public List<Finding.Measured> evaluate(CheckContext context) {
        RuleSet rules = context.getRules();
        if (!rules.has(Rule.SINGLE_EXIT_OCCUPANTS) && !rules.has(Rule.EXIT_SEPARATION)) {
            return List.of();
        }
        double[] occupants = rules.has(Rule.SINGLE_EXIT_OCCUPANTS)
                ? context.getOccupancy().weighOccupants(Rule.SINGLE_EXIT_OCCUPANTS, _ -> 1)
                : new double[context.getGraph().getSink()];
        List<Space> spaces = Stream.concat(
                        listRooms(context).stream().map(room -> addInnerRooms(context, room, occupants)),
                        listFloors(context, occupants).stream())
                .toList();
        List<Finding.Measured> lines = spaces.stream()
                .filter(space -> findLimit(rules, space)
                        .map(limit -> space.occupants > limit)
                        .orElse(rules.findValue(Rule.EXIT_SEPARATION, space.use())
                                .isPresent()))
                .flatMap(space -> check(context, space))
                .toList();
        return !lines.isEmpty()
                ? lines
                : spaces.stream()
                        .filter(space -> findLimit(rules, space).isPresent())
                        .max(Comparator.comparingInt(Space::occupants))
                        .stream()
                        .flatMap(fullest -> check(context, fullest))
                        .toList();
    }

    /** An occupied room also counts those who have no way out but through it. A corridor does not, since its floor does. */
    private static Space addInnerRooms(CheckContext context, Space room, double[] occupants) {
        if (room.occupants == 0 || room.use().equalsIgnoreCase(DeadEndRule.CORRIDOR)) {
            return room;
        }
        double inner = WaysOut.findDependentNodes(context.getGraph(), room.triangles).stream()
                .mapToDouble(node -> occupants[node])
                .sum();
        return new Space(room.name, room.zone, room.triangles, room.occupants + (int) Math.rint(inner));
    }

    private static Optional<Integer> findLimit(RuleSet rules, Space space) {
        return rules.findValue(Rule.SINGLE_EXIT_OCCUPANTS, space.use()).map(Double::intValue);
    }

    private static Stream<Finding.Measured> check(CheckContext context, Space space) {
        RuleSet rules = context.getRules();
        FloorGraph graph = context.getGraph();
        WaysOut ways = WaysOut.of(graph, space.triangles);
        Optional<Integer> limit = findLimit(rules, space);
        int requiredCount = limit.map(most -> space.occupants > most ? 2 : 1)
                .orElse(space.zone.isPresent() ? Math.max(ways.count(), 1) : 2);
        Cell cell = space.zone
                .map(zone -> RunLengthCellList.middleOf(zone.cells()))
                .orElseGet(() -> graph.toCell(graph.getMesh()
                        .computeCentroid(Collections.max(
                                space.triangles, Comparator.comparingDouble(graph.getMesh()::computeArea)))));
        List<String> rooms = space.zone.map(Zone::name).stream().toList();
        Optional<Finding.Measured> count = limit.map(most -> Finding.Measured.of(new Measurement(
                Rule.SINGLE_EXIT_OCCUPANTS,
                space.name,
                requiredCount,
                ways.count(),
                ways.count() >= requiredCount,
                rules.findClause(Rule.SINGLE_EXIT_OCCUPANTS, space.use()),
                cell,
                rooms,
                new Measurement.WayCount(space.occupants, most))));
        Optional<Finding.Measured> separation = rules.findValue(Rule.EXIT_SEPARATION, space.use())
                .filter(_ -> requiredCount > 1)
                .map(share -> share * ways.diagonal())
                .map(required -> new Finding.Measured(
                        new Measurement(
                                Rule.EXIT_SEPARATION,
                                space.name,
                                required,
                                ways.separation(),
                                ways.count() > 1 && ways.separation() >= required - 1e-9,
                                rules.findClause(Rule.EXIT_SEPARATION, space.use()),
                                cell,
                                rooms,
                                new Measurement.Separation(ways.diagonal())),
                        limit.isPresent() && ways.count() < 2));
        return Stream.concat(count.stream(), separation.stream());
    }

    /** A room includes the floor in no room up to its doors, so that a threshold never splits one way out into two. */
    private static List<Space> listRooms(CheckContext context) {
        FloorGraph graph = context.getGraph();
        Occupancy occupancy = context.getOccupancy();
        Map<Zone, List<Integer>> triangles = new HashMap<>();
        graph.getMesh()
                .streamFloorTriangles()
                .forEach(triangle -> occupancy
                        .findZone(triangle)
                        .ifPresent(zone -> triangles
                                .computeIfAbsent(zone, _ -> new ArrayList<>())
                                .add(triangle)));
        IntPredicate isThreshold = arc -> graph.isTriangle(graph.getHead(arc))
                && graph.getCut(arc).passage() == null
                && occupancy.findZone(graph.getHead(arc)).isEmpty();
        return context.getZoneMap().getZones().stream()
                .filter(zone -> zone.room().isPresent() && triangles.containsKey(zone))
                .map(zone -> new Space(
                        zone.name(),
                        Optional.of(zone),
                        graph.floodFill(triangles.getOrDefault(zone, List.of()), isThreshold),
                        context.getRules().has(Rule.SINGLE_EXIT_OCCUPANTS)
                                ? context.getZoneMap()
                                        .countOccupants(zone, context.getRules(), Rule.SINGLE_EXIT_OCCUPANTS.key())
                                : 0))
                .toList();
    }

    private static List<Space> listFloors(CheckContext context, double[] occupants) {
        FloorGraph graph = context.getGraph();
        NavigationMesh mesh = graph.getMesh();

        IntFunction<Cell> toCell = triangle -> graph.toCell(mesh.computeCentroid(triangle));
        BitSet remaining = new BitSet();
        mesh.streamFloorTriangles()
                .filter(triangle -> context.findProtectedRooms()
                        .filter(rooms -> rooms.contains(toCell.apply(triangle)))
                        .isEmpty())
                .forEach(remaining::set);
        List<Space> floors = new ArrayList<>();
        for (int seed = remaining.nextSetBit(0); seed >= 0; seed = remaining.nextSetBit(seed)) {
            Set<Integer> part = graph.floodFill(
                    List.of(seed), arc -> graph.getCut(arc).link() == null && remaining.get(graph.getHead(arc)));
            part.forEach(remaining::clear);
            if (part.stream()
                    .anyMatch(triangle ->
                            context.getOccupancy().findZone(triangle).isPresent())) {
                String name =
                        graph.getArea().grid().floorAt(toCell.apply(seed).row()).name();
                floors.add(new Space(name, Optional.empty(), part, (int) Math.rint(part.stream()
                        .mapToDouble(triangle -> occupants[triangle])
                        .sum())));
            }
        }
        floors.sort(Comparator.comparingInt(
                floor -> toCell.apply(floor.triangles.iterator().next()).row()));
        return floors;
    }
}
