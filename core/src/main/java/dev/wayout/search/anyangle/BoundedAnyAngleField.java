package dev.wayout.search.anyangle;

import dev.wayout.search.anyangle.polyline.AnyAngleField;
import dev.wayout.search.anyangle.polyline.Polyline;
import dev.wayout.search.anyangle.polyline.PolylineBuilder;
import dev.wayout.search.collections.CellIdMap;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.BoundedField;
import dev.wayout.search.solver.PropagationParameters;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A {@link BoundedField} that also stores the polyline of each cell. The graph must have no links. */
final class BoundedAnyAngleField extends BoundedField implements AnyAngleField {
    private final List<PolylineBuilder> polylines = new ArrayList<>();

    private BoundedAnyAngleField(GridGraph graph, AnyAngleField source, CellIdMap cells) {
        super(graph, source, cells);
        for (int id = 0; id < cells.count(); id++) {
            polylines.add(source.traceToSource(cells.cell(id)));
        }
    }

    /** Runs {@code search} from {@code goals} and copies the cells within {@code maxDistance}. */
    static AnyAngleField compute(GridGraph graph, ResumableSearch search, int[] goals, double maxDistance) {
        double max = maxDistance + Tolerance.around(maxDistance);
        search.begin(PropagationParameters.from(goals, graph.cellSize, true));
        search.advanceTo(max + Tolerance.around(maxDistance));
        AnyAngleField field = search.getField();
        CellIdMap cells = new CellIdMap();
        int cols = graph.cols;
        int radius = (int) (max / graph.cellSize);
        for (int goal : goals) {
            for (int row = goal / cols - radius; row <= goal / cols + radius; row++) {
                for (int col = goal % cols - radius; col <= goal % cols + radius; col++) {
                    if (graph.grid.isOpen(row, col) && field.at(row, col) <= max) {
                        cells.add(row * cols + col);
                    }
                }
            }
        }
        return new BoundedAnyAngleField(graph, field, cells);
    }

    /** Returns whether copying the polylines within {@code maxDistance} costs less than searching the whole grid. */
    static boolean isCheaperThanFullSearch(GridGraph graph, int[] goals, double maxDistance) {
        double side = 2 * maxDistance / graph.cellSize + 1;
        return graph.linkEdges.isEmpty() && goals.length * side * side * (1 + side / 64) < graph.size();
    }

    @Override
    public PolylineBuilder traceToSource(int cell) {
        return polylines.get(cells.find(cell));
    }

    @Override
    public IntUnaryOperator sources() {
        return cell -> cells.find(cell) < 0
                ? -1
                : Polyline.of(null, traceToSource(cell)).end();
    }
}
