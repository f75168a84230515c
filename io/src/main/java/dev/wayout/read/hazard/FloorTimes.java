package dev.wayout.read.hazard;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.read.map.Pose;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Time grids resampled to the cells of one floor. A cell takes the earliest time that overlaps it. An unmeasured cell,
 * as under a lintel, takes the earliest within {@link #MAX_FILL_DISTANCE}, or else time 0.
 */
public final class FloorTimes {
    /** In metres along open cells, rounded up to whole cells. */
    private static final double MAX_FILL_DISTANCE = 0.5;

    /** The hazard time of each cell in row-major order, capped at the end of its simulation. */
    public final double[] times;

    /** As {@link #times}, but infinite where a simulation ends before any limit is exceeded. */
    public final double[] timesWithoutEnd;

    /** The first open cell whose centre is on no patch. */
    public final Optional<Cell> firstUncovered;

    /** The first open cell for which a patch has a NaN. */
    public final Optional<Cell> firstNaN;

    /** The first open cell that has time 0 because it is unmeasured. */
    public final Optional<Cell> firstUnmeasured;

    private final Grid grid;
    private final Floor floor;

    public FloorTimes(Grid grid, Floor floor, Pose pose, List<RectilinearTimeGrid> patches) {
        this.grid = grid;
        this.floor = floor;
        times = new double[floor.rows() * grid.cols()];
        Arrays.fill(times, POSITIVE_INFINITY);
        timesWithoutEnd = times.clone();
        double half = pose.resolution() * (Math.abs(Math.cos(pose.yaw())) + Math.abs(Math.sin(pose.yaw()))) / 2;
        streamOpenCells().forEach(index -> {
            double[] centre = pose.centreOf(floor.own(toCell(index)));
            for (RectilinearTimeGrid patch : patches) {
                patch.forEachOverlap(centre[0] - half, centre[0] + half, centre[1] - half, centre[1] + half, time -> {
                    timesWithoutEnd[index] = Math.min(timesWithoutEnd[index], time);
                    times[index] = Math.min(times[index], Math.min(time, patch.endTime()));
                });
            }
        });
        firstUncovered = findFirst(index -> {
            double[] centre = pose.centreOf(floor.own(toCell(index)));
            return patches.stream().noneMatch(patch -> patch.containsPoint(centre[0], centre[1]));
        });
        firstNaN = findFirst(index -> Double.isNaN(times[index]));

        // A simulation gives every cell that it measures a finite time; in a table, infinity is a value.
        boolean isSimulation = patches.stream().anyMatch(patch -> patch.endTime() < POSITIVE_INFINITY);
        int[] gaps = streamOpenCells()
                .filter(index -> isSimulation && times[index] == POSITIVE_INFINITY)
                .toArray();
        for (double step = 0; step < MAX_FILL_DISTANCE / pose.resolution() - 1e-9 && step < gaps.length; step++) {
            spreadMinimum(times, gaps);
            spreadMinimum(timesWithoutEnd, gaps);
        }
        int[] unfilled = Arrays.stream(gaps)
                .filter(index -> times[index] == POSITIVE_INFINITY)
                .toArray();
        firstUnmeasured = Arrays.stream(unfilled).mapToObj(this::toCell).findFirst();
        for (int index : unfilled) {
            times[index] = 0;
            timesWithoutEnd[index] = 0;
        }
    }

    /** Sets each of {@code gaps} to the minimum of itself and its four neighbours. Walls stay infinite. */
    private void spreadMinimum(double[] values, int[] gaps) {
        int cols = grid.cols();
        double[] minima = new double[gaps.length];
        Arrays.setAll(minima, gap -> {
            int index = gaps[gap];
            double west = index % cols > 0 ? values[index - 1] : POSITIVE_INFINITY;
            double east = index % cols < cols - 1 ? values[index + 1] : POSITIVE_INFINITY;
            double north = index >= cols ? values[index - cols] : POSITIVE_INFINITY;
            double south = index < values.length - cols ? values[index + cols] : POSITIVE_INFINITY;
            return Math.min(values[index], Math.min(Math.min(west, east), Math.min(north, south)));
        });
        for (int gap = 0; gap < gaps.length; gap++) {
            values[gaps[gap]] = minima[gap];
        }
    }

    private Optional<Cell> findFirst(IntPredicate predicate) {
        return streamOpenCells().filter(predicate).mapToObj(this::toCell).findFirst();
    }

    private IntStream streamOpenCells() {
        return IntStream.range(0, times.length)
                .filter(index -> grid.isOpen(floor.top() + index / grid.cols(), index % grid.cols()));
    }

    private Cell toCell(int index) {
        return grid.cell(floor.top() * grid.cols() + index);
    }
}
