package dev.wayout.egress.flow;

import dev.wayout.Survey;
import dev.wayout.Verdict;
import dev.wayout.building.grid.Region;
import dev.wayout.egress.EvacuationSettings;
import dev.wayout.egress.Requirements;
import dev.wayout.egress.Room;
import dev.wayout.egress.gate.Gate;
import dev.wayout.egress.gate.GateNetwork;
import dev.wayout.egress.gate.HydraulicModel;
import dev.wayout.egress.gate.Leg;
import dev.wayout.egress.network.EscapeArea;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.egress.network.Passage;
import dev.wayout.egress.network.ZoneMap;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Grid;
import dev.wayout.model.PlaceException;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prepares the gates, the routes and the population of one scenario, and runs evacuations of it. Not thread-safe. */
public final class Evacuator {
    /** In metres. No narrower gap has a flow, so no route may pass one. */
    private static final double MIN_GAP = HydraulicModel.CORRIDOR_BOUNDARY_LAYERS + 0.01;

    /** In metres a second. Nobody keeps up a greater speed, so it was meant in another unit. */
    private static final int MAX_SPEED = 10;

    private final EvacuationSettings settings;
    private final GateNetwork network;
    private final Exposure exposure;
    private final Population population;
    private final RoutePlanner planner;

    /**
     * Prepares the evacuation of {@code scenario}.
     *
     * @param plain a survey of that scenario without its threats and its hazard
     * @param roomCells the cells of each room
     * @throws IllegalArgumentException if the occupants are unknown, or are too many for their floor
     */
    public Evacuator(
            Survey plain,
            Scenario scenario,
            Requirements requirements,
            Map<Room, List<Cell>> roomCells,
            EvacuationSettings settings) {
        this.settings = settings;
        if (Stream.concat(
                        Stream.of(settings.speed()),
                        roomCells.keySet().stream().flatMap(room -> room.attributes().behaviour().speed().stream()))
                .anyMatch(speed -> speed.low() > MAX_SPEED)) {
            throw new IllegalArgumentException("evacuate takes a speed in metres a second, of at most " + MAX_SPEED);
        }
        Function<Survey, GateNetwork> findGates = survey -> new GateNetwork(
                new FloorGraph(EscapeArea.of(survey), requirements.widths().get(), 0, 0), survey, settings.linkFlows());
        GateNetwork unfiltered = findGates.apply(plain);
        boolean hasCracks = plain.router().minGap() < MIN_GAP
                && unfiltered.gates.stream().anyMatch(gate -> gate.passage() == null && gate.clearWidth() < MIN_GAP);
        Survey routes = hasCracks ? plain.router().withMinGap(MIN_GAP).survey(plain.scenario()) : plain;
        network = hasCracks ? findGates.apply(routes) : unfiltered;
        Survey threatened = scenario.isThreatened() ? routes.router().survey(scenario.withStartDelay(0)) : routes;
        EscapeArea area = network.graph.getArea();
        CellSet floor = area.listCells()
                .retainAll(CellSet.openOf(routes.access().usable()))
                .addAll(findTrappedFloor(plain, routes, requirements.check()));
        ZoneMap zoneMap =
                new ZoneMap(plain, floor, roomCells, requirements.check().obstacles());

        exposure =
                new Exposure(network, scenario.isThreatened() ? Optional.of(threatened.arrival()) : Optional.empty());
        floor.removeAll(Region.unite(
                area.grid(), scenario.threats().stream().map(Threat::cells).toList()));
        population = new Population(zoneMap, floor, threatened, requirements.rules(), settings);
        planner = new RoutePlanner(network, zoneMap, exposure, routes, threatened);
    }

    /** Returns the floor on which someone could stand, but which has no way out and is not excused. */
    private static CellSet findTrappedFloor(Survey plain, Survey routes, Check check) {
        Grid usable = routes.access().usable();
        if (routes.census().cutOff() == 0) {
            return new CellSet(usable);
        }
        Verdict verdict = plain.check(check);
        return CellSet.openOf(Grid.of(
                usable.rows(),
                usable.cols(),
                (row, col) ->
                        routes.isCutOff(row, col) && (verdict.hasNoWayOut(row, col) || !plain.isCutOff(row, col))));
    }

    /**
     * Runs the evacuation with the draws of {@code runIndex}.
     *
     * @throws PlaceException if someone needs a link or an exit whose width is unknown
     */
    public Evacuation run(int runIndex) {
        List<Occupant> occupants =
                population.drawOccupants(new SplittableRandom(settings.seed() * 1_000_003 + runIndex));
        List<Optional<Leg>> planned = planner.planRoutes(occupants);
        List<Occupant> walkers = new ArrayList<>();
        List<Leg> routes = new ArrayList<>();
        List<Occupant> cutOff = new ArrayList<>();
        for (int person = 0; person < occupants.size(); person++) {
            Optional<Leg> route = planned.get(person).filter(Evacuator::isPassable);
            (route.isPresent() ? walkers : cutOff).add(occupants.get(person));
            route.ifPresent(routes::add);
        }
        Evacuation nearest = new Evacuation(network, exposure, population.counts, walkers, routes, cutOff);
        if (!settings.countsQueues()) {
            return nearest;
        }
        network.gates.forEach(Evacuator::requireWidth);
        Evacuation quickest = new Evacuation(
                network,
                exposure,
                population.counts,
                walkers,
                ExitBalancer.balance(network, planner, exposure, walkers, routes),
                cutOff);
        return BinaryOperator.minBy(Evacuation.BY_SEVERITY).apply(quickest, nearest);
    }

    private static boolean isPassable(Leg route) {
        for (Leg leg = route; leg != null; leg = leg.next) {
            if (leg.gate.flow() == 0) {
                requireWidth(leg.gate);
                return false;
            }
        }
        return true;
    }

    private static void requireWidth(Gate gate) {
        Passage passage = gate.passage();
        if (passage != null && gate.flow() == 0 && gate.clearWidth() == 0) {
            passage.rejectUnknownWidth("evacuate", gate.cell());
        }
    }
}
