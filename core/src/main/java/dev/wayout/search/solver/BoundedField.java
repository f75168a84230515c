package dev.wayout.search.solver;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.CellIdMap;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sparse copy of the cells that a bounded search reached. All other cells read as infinite. */
public class BoundedField implements ScalarField, CellTimes {
    protected final CellIdMap cells;
    private final double[] values;
    private final Map<Integer, LinkEdges.LinkEdge> incomingLinks = new HashMap<>(0);
    private final int cols;

    /** Copies the values and incoming links of {@code cells} from {@code source}. */
    public <F extends ScalarField & CellTimes> BoundedField(GridGraph graph, F source, CellIdMap cells) {
        this.cells = cells;
        this.cols = graph.cols;
        this.values = new double[cells.count()];
        Arrays.setAll(values, id -> source.at(cells.cell(id)));
        for (LinkEdges.LinkEdge edge : graph.linkEdges.all()) {
            if (cells.find(edge.to()) >= 0 && edge.equals(source.getIncomingLink(edge.to()))) {
                incomingLinks.put(edge.to(), edge);
            }
        }
    }

    @Override
    public double at(int row, int col) {
        return at(row * cols + col);
    }

    @Override
    public double at(int cell) {
        int id = cells.find(cell);
        return id < 0 ? POSITIVE_INFINITY : values[id];
    }

    @Override
    public LinkEdges.@Nullable LinkEdge getIncomingLink(int cell) {
        return incomingLinks.get(cell);
    }
}
