package dev.wayout.egress.network;

import dev.wayout.egress.Rule;
import dev.wayout.egress.RuleSet;
import dev.wayout.mesh.NavigationMesh;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.PlaceException;
import dev.wayout.model.RunLengthCellList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The zone of each triangle of a {@link FloorGraph}, and the share of that zone's occupants who stand on it. Immutable. */
public final class Occupancy {
    private final ZoneMap zoneMap;
    private final RuleSet rules;
    private final @Nullable Zone[] zones;
    private final double[] shares;

    /** The zones that hold no triangle's centroid, each with a triangle that it overlaps. */
    private final Map<Zone, Integer> unmapped = new LinkedHashMap<>();

    public Occupancy(FloorGraph graph, ZoneMap zoneMap, RuleSet rules) {
        this.zoneMap = zoneMap;
        this.rules = rules;
        NavigationMesh mesh = graph.getMesh();
        zones = new Zone[graph.getSink() + 1];
        shares = new double[zones.length];
        Map<Zone, Double> areas = new HashMap<>();
        mesh.streamFloorTriangles()
                .forEach(triangle -> zoneMap.findZone(graph.toCell(mesh.computeCentroid(triangle)))
                        .ifPresent(zone -> {
                            zones[triangle] = zone;
                            areas.merge(zone, mesh.computeArea(triangle), Double::sum);
                        }));
        for (Zone zone : zoneMap.getZones()) {
            if (zone.area() > 0 && !areas.containsKey(zone)) {
                unmapped.put(
                        zone,
                        mesh.locate(
                                graph.toPoint(findOpenCell(zone, graph.getArea().grid())), 0));
            }
        }
        Arrays.setAll(
                shares,
                node -> findZone(node)
                        .map(zone -> mesh.computeArea(node) / areas.getOrDefault(zone, 1.0))
                        .orElse(0.0));
    }

    private static Cell findOpenCell(Zone zone, Grid grid) {
        return RunLengthCellList.middleOf(zone.cells().stream()
                .filter(cell -> grid.isOpen(cell.row(), cell.col()))
                .toList());
    }

    public Optional<Zone> findZone(int node) {
        return Optional.ofNullable(zones[node]);
    }

    /** Whether the occupants of all floor are known. */
    public boolean isComplete() {
        return zoneMap.getZones().stream()
                .allMatch(zone -> zone.area() == 0 || zone.countOccupants(rules).isPresent());
    }

    /**
     * Returns for each node the sum of {@code weight} over its occupants. It is not called for an empty zone.
     *
     * @throws PlaceException if the occupants of some floor are unknown, which {@code rule} needs
     */
    public double[] weighOccupants(Rule rule, ToDoubleFunction<Zone> weight) {
        Map<Zone, Double> totals = new HashMap<>();
        for (Zone zone : zoneMap.getZones()) {
            int occupants = zoneMap.countOccupants(zone, rules, rule.key());
            totals.put(zone, occupants == 0 ? 0 : occupants * weight.applyAsDouble(zone));
        }
        double[] weights = new double[shares.length];
        Arrays.setAll(weights, node -> shares[node] * totals.getOrDefault(zones[node], 0.0));
        unmapped.forEach((zone, node) -> weights[node] += totals.getOrDefault(zone, 0.0));
        return weights;
    }
}
