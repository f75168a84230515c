package dev.wayout.search.anyangle.polyline;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Path smoothing by string pulling: replaces runs of segments with a straight one if it is safe and costs no more.
 * Arriving earlier never makes the remainder unsafe.
 */
public final class PolylineSmoother {
    private static final int ROUNDS = 3;

    private final SegmentEvaluator evaluator;
    private final @Nullable SafetyConstraint safety;
    private final double timePerCell;
    private final double startTime;

    /** The result stays safe for a runner who leaves at {@code startTime}. */
    public PolylineSmoother(Grid grid, @Nullable SafetyConstraint safety, double timePerCell, double startTime) {
        this.evaluator = new SegmentEvaluator(grid, safety == null ? null : safety.hazardTimes());
        this.safety = safety;
        this.timePerCell = timePerCell;
        this.startTime = startTime;
    }

    public Polyline smooth(PolylineBuilder line) {
        PolylineBuilder best = line;
        for (int round = 0, before = 0; round < ROUNDS && best.points.size() != before; round++) {
            before = best.points.size();
            best = smoothOnce(best);
        }
        return Polyline.of(safety, best);
    }

    private PolylineBuilder smoothOnce(PolylineBuilder line) {
        List<PolylineBuilder.Point> points = line.points;
        int count = points.size();
        double[] costs = new double[count];
        // For each point, the last that follows it without a link.
        int[] lastOfStretch = new int[count];
        for (int i = 1; i < count; i++) {
            Link link = points.get(i).link();
            costs[i] = costs[i - 1]
                    + (link != null ? line.getLinkCost(link) : computeCost(points.get(i - 1), points.get(i)));
        }
        for (int i = count - 1; i >= 0; i--) {
            lastOfStretch[i] = i + 1 == count || points.get(i + 1).link() != null ? i : lastOfStretch[i + 1];
        }
        PolylineBuilder straight = new PolylineBuilder(line.graph);
        straight.add(points.get(0).y(), points.get(0).x(), null);
        double saved = 0;
        for (int from = 0, to; from + 1 < count; from = to) {
            // Exponential search: the stride doubles after a success and halves after a failure.
            to = from + 1;
            double gain = 0;
            for (int jump = 1; jump > 0 && to < lastOfStretch[from]; ) {
                int candidate = Math.min(to + jump, lastOfStretch[from]);
                double old = costs[candidate] - costs[from];
                double cost = computeCost(points.get(from), points.get(candidate));
                boolean better = cost <= old + Tolerance.rounding(old, 1)
                        && (safety == null
                                || evaluator.isSafe(
                                        safety, timePerCell, startTime + (costs[from] - saved) * timePerCell));
                to = better ? candidate : to;
                gain = better ? old - cost : gain;
                jump = better ? 2 * jump : jump / 2;
            }
            saved += gain;
            straight.add(points.get(to).y(), points.get(to).x(), points.get(to).link());
        }
        return straight;
    }

    private double computeCost(PolylineBuilder.Point from, PolylineBuilder.Point to) {
        double cost = evaluator.evaluate(from.segmentTo(to), from.y() / 2, from.x() / 2);
        return evaluator.isLegal() ? cost : POSITIVE_INFINITY;
    }
}
