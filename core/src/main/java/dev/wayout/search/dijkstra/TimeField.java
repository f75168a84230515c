package dev.wayout.search.dijkstra;

import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.solver.ScalarField;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The times of a {@link BucketDijkstra}, to be read by row and column or by index. */
public final class TimeField implements ScalarField, CellTimes {
    final double[] times;
    /**
     * By link edge: the time that it last assigned to its target. It is the incoming edge while the target has that
     * time.
     */
    final double[] linkTimes;

    private final LinkEdges linkEdges;
    /** A bit filter on the cell index modulo its size: a cell whose bit is clear is not the target of a link. */
    private final long[] linkTargetFilter;

    private final int cols;

    TimeField(GridGraph graph, double[] times) {
        this.times = times;
        this.cols = graph.cols;
        this.linkEdges = graph.linkEdges;
        this.linkTimes = new double[linkEdges.all().size()];
        this.linkTargetFilter = new long[linkEdges.isEmpty() ? 1 : 2 * Integer.highestOneBit(linkTimes.length)];
        linkEdges
                .all()
                .forEach(linkEdge ->
                        linkTargetFilter[linkEdge.to() >>> 6 & (linkTargetFilter.length - 1)] |= 1L << linkEdge.to());
        Arrays.fill(linkTimes, Double.NaN);
    }

    @Override
    public double at(int row, int col) {
        return times[row * cols + col];
    }

    @Override
    public double at(int cell) {
        return times[cell];
    }

    @Override
    public void copyRows(int top, int end, int width, double[] values) {
        System.arraycopy(times, top * width, values, 0, (end - top) * width);
    }

    @Override
    public LinkEdges.@Nullable LinkEdge getIncomingLink(int cell) {
        if ((linkTargetFilter[cell >>> 6 & (linkTargetFilter.length - 1)] >>> cell & 1) != 0) {
            for (LinkEdges.LinkEdge linkEdge : linkEdges.into(cell)) {
                if (linkTimes[linkEdge.id()] == times[cell]) {
                    return linkEdge;
                }
            }
        }
        return null;
    }
}
