package dev.wayout.search.algorithm;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Threat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Threats of one speed, sorted by delay. One search propagates them all.
 *
 * @param timePerCell the time for a straight step
 * @param cells the cells of all threats, concatenated
 * @param delays for each threat, its delay
 * @param ends for each threat, the exclusive end of its range in {@code cells}
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are never modified or compared.
public record EqualSpeedThreats(double timePerCell, int[] cells, double[] delays, int[] ends) {

    /** Groups {@code threats} by speed, fastest first. Their cells must be open. */
    public static List<EqualSpeedThreats> of(List<Threat> threats, double defaultSpeed, Grid grid, double cellSize) {
        List<Threat> sorted = new ArrayList<>(threats);
        sorted.sort((a, b) -> {
            int fasterFirst =
                    Double.compare(b.speed().orElse(defaultSpeed), a.speed().orElse(defaultSpeed));
            return fasterFirst != 0 ? fasterFirst : Double.compare(a.delay(), b.delay());
        });

        List<EqualSpeedThreats> groups = new ArrayList<>();
        for (int from = 0, to = 0; from < sorted.size(); from = to) {
            double speed = sorted.get(from).speed().orElse(defaultSpeed);
            while (to < sorted.size() && sorted.get(to).speed().orElse(defaultSpeed) == speed) {
                to++;
            }
            groups.add(of(cellSize / speed, sorted.subList(from, to), grid));
        }
        return groups;
    }

    private static EqualSpeedThreats of(double timePerCell, List<Threat> threats, Grid grid) {
        int count = 0;
        for (Threat threat : threats) {
            count += threat.cells().size();
        }
        EqualSpeedThreats group =
                new EqualSpeedThreats(timePerCell, new int[count], new double[threats.size()], new int[threats.size()]);
        for (int i = 0, next = 0; i < threats.size(); i++) {
            for (Cell cell : threats.get(i).cells()) {
                group.cells[next++] = grid.index(cell.row(), cell.col());
            }
            group.delays[i] = threats.get(i).delay();
            group.ends[i] = next;
        }
        return group;
    }

    /** Returns the delay of {@code cells[index]}. */
    public double delayAt(int index) {
        int found = Arrays.binarySearch(ends, index);
        return delays[found >= 0 ? found + 1 : ~found];
    }

    public EqualSpeedThreats shiftTime(double time) {
        return new EqualSpeedThreats(
                timePerCell,
                cells,
                Arrays.stream(delays).map(delay -> delay - time).toArray(),
                ends);
    }
}
