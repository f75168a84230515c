package dev.wayout.search.anyangle.polyline;

import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.Tolerance;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The minimum of the exact field over the cells of cost 1 and, if there is terrain, the approximate stencil field. */
public record HybridDistanceField(
        GridGraph graph, AnyAngleField exact, @Nullable AnyAngleField approximate) implements AnyAngleField {

    @Override
    public double at(int row, int col) {
        return approximate == null
                ? exact.at(row, col)
                : selectField(row * graph.cols + col).at(row, col);
    }

    @Override
    public LinkEdges.@Nullable LinkEdge getIncomingLink(int cell) {
        return selectField(cell).getIncomingLink(cell);
    }

    @Override
    public double at(int cell) {
        return selectField(cell).at(cell);
    }

    @Override
    public PolylineBuilder traceToSource(int cell) {
        return selectField(cell).traceToSource(cell);
    }

    /** Returns whether the value of {@code cell} comes from the approximate field. */
    public boolean isApproximate(int cell) {
        return approximate != null && Tolerance.below(approximate.at(cell), exact.at(cell));
    }

    @Override
    public IntUnaryOperator sources() {
        IntUnaryOperator exactSources = exact.sources();
        IntUnaryOperator approximateSources = approximate == null ? exactSources : approximate.sources();
        return cell -> (isApproximate(cell) ? approximateSources : exactSources).applyAsInt(cell);
    }

    private AnyAngleField selectField(int cell) {
        return approximate != null && isApproximate(cell) ? approximate : exact;
    }
}
