package dev.wayout.egress.flow;

import dev.wayout.Survey;
import dev.wayout.egress.Distribution;
import dev.wayout.egress.EvacuationSettings;
import dev.wayout.egress.Room;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.gate.HydraulicModel;
import dev.wayout.egress.network.Zone;
import dev.wayout.egress.network.ZoneMap;
import dev.wayout.model.Cell;
import dev.wayout.model.PlaceException;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The number of occupants of each zone, from which each run draws its people. */
final class Population {
    /** The steps of Roberts's R2 sequence, whose points cover a rectangle evenly. */
    private static final double ROW_STEP = 0.7548776662466927;

    private static final double COL_STEP = 0.5698402909980532;
    private static final int MAX_OCCUPANTS = 5_000_000;

    final Map<Zone, Integer> counts = new LinkedHashMap<>();

    private final EvacuationSettings settings;

    /** For each occupied zone, the cells on which someone may start, the worst first. */
    private final Map<Zone, StartArea> startAreas = new HashMap<>();

    private record StartArea(RunLengthCellList cells, Cell worst) {}

    /**
     * Counts the occupants.
     *
     * @param floor the cells on which someone may start
     * @throws IllegalArgumentException if some are unknown, or are more than their floor holds
     */
    Population(ZoneMap zoneMap, CellSet floor, Survey survey, RuleSet rules, EvacuationSettings settings) {
        this.settings = settings;
        List<Zone> zones =
                zoneMap.getZones().stream().filter(zone -> zone.area() > 0).toList();
        settings.occupants()
                .ifPresentOrElse(
                        total -> spreadEvenly(total, zones),
                        () -> zones.forEach(zone -> counts.put(zone, zoneMap.countOccupants(zone, rules, "evacuate"))));
        long total = counts.values().stream().mapToLong(count -> count).sum();
        if (total == 0 || total > MAX_OCCUPANTS) {
            throw new IllegalArgumentException("evacuate needs from 1 to 5,000,000 occupants, but there are " + total);
        }
        counts.forEach((zone, count) -> {
            if (count > Math.max(HydraulicModel.MAX_START_DENSITY * zone.area() + 1e-6, 1)) {
                throw new PlaceException(
                        zone.room().map(room -> "the room " + room.name()).orElse("the floor") + " at ",
                        RunLengthCellList.middleOf(zone.cells()),
                        " cannot hold " + count + " people; at " + HydraulicModel.MAX_START_DENSITY
                                + " a square metre it holds " + (int) (HydraulicModel.MAX_START_DENSITY * zone.area()));
            }
            if (count > 0) {
                RunLengthCellList cells = zoneMap.listOwnCells(zone, floor);
                startAreas.put(zone, new StartArea(cells, findWorstCell(cells, survey)));
            }
        });
    }

    /** A room that is given no occupants stays empty. Rounding the running total keeps the sum exact. */
    private void spreadEvenly(int total, List<Zone> zones) {
        ToDoubleFunction<Zone> area = zone ->
                zone.room().flatMap(room -> room.attributes().occupants()).equals(Optional.of(0)) ? 0 : zone.area();
        double density = total / zones.stream().mapToDouble(area).sum();
        double sum = 0;
        for (Zone zone : zones) {
            double next = sum + density * area.applyAsDouble(zone);
            counts.put(zone, (int) (Math.round(next) - Math.round(sum)));
            sum = next;
        }
    }

    /** Returns the cell with the least leave-by time, and among those the farthest. */
    private static Cell findWorstCell(RunLengthCellList cells, Survey survey) {
        boolean isThreatened = survey.scenario().isThreatened();
        double[] worst = {Double.POSITIVE_INFINITY, -1};
        Cell[] found = {cells.getFirst()};
        cells.forEachRun((row, firstCol, length) -> {
            for (int col = firstCol; col < firstCol + length; col++) {
                double leaveBy = isThreatened ? survey.leaveBy(row, col) : Double.POSITIVE_INFINITY;
                double distance = survey.distance(row, col);
                if (leaveBy < worst[0] || (leaveBy == worst[0] && distance > worst[1])) {
                    worst[0] = leaveBy;
                    worst[1] = distance;
                    found[0] = new Cell(row, col);
                }
            }
        });
        return found[0];
    }

    /** Returns the people of one run. The first of each zone is at its worst position. */
    List<Occupant> drawOccupants(RandomGenerator random) {
        List<Occupant> occupants = new ArrayList<>();
        counts.forEach((zone, count) -> {
            StartArea area = startAreas.get(zone);
            if (area != null) {
                Room.Behaviour behaviour =
                        zone.room().map(room -> room.attributes().behaviour()).orElse(Room.Behaviour.DEFAULT);
                Distribution speed = behaviour.speed().orElse(settings.speed());
                Distribution startDelay = behaviour.startDelay().orElse(settings.startDelay());
                Stream.concat(
                                Stream.of(area.worst),
                                scatterCells(area.cells, random).limit(count - 1))
                        .forEachOrdered(cell ->
                                occupants.add(new Occupant(zone, cell, speed.draw(random), startDelay.draw(random))));
            }
        });
        return occupants;
    }

    /** Returns an endless, even scatter over {@code cells}: one coordinate of the sequence picks a row, and the other a cell in it. */
    private static Stream<Cell> scatterCells(RunLengthCellList cells, RandomGenerator random) {
        IntList rowEnds = new IntList();
        int[] last = {-1, 0};
        cells.forEachRun((row, _, length) -> {
            if (row != last[0]) {
                rowEnds.add(last[1]);
            }
            last[0] = row;
            last[1] += length;
        });
        rowEnds.add(cells.size());
        int[] bounds = rowEnds.toArray();
        double rowOffset = random.nextDouble();
        double colOffset = random.nextDouble();
        return IntStream.iterate(0, index -> index + 1).mapToObj(index -> {
            int found = Arrays.binarySearch(bounds, (int) ((rowOffset + index * ROW_STEP) % 1 * cells.size()));
            int row = found >= 0 ? found : -found - 2;
            return cells.get(
                    bounds[row] + (int) ((colOffset + index * COL_STEP) % 1 * (bounds[row + 1] - bounds[row])));
        });
    }
}
