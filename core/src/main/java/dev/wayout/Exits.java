package dev.wayout;

import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Creates unnamed exits from sets of cells, in row-major order. */
public final class Exits {

    private Exits() {}

    /** An exit for each 8-connected component of {@code marks}, which is indexed by {@link Grid#index}. */
    public static List<Exit> marked(Grid grid, BitSet marks) {
        return groupComponents(CellSet.openOf(Grid.ofBits(grid.rows(), grid.cols(), marks)), true);
    }

    /** An exit for each gap in the border. */
    public static List<Exit> onEdge(Grid grid) {
        return groupComponents(new CellSet(grid).addAll(grid.openBorder()), false);
    }

    private static List<Exit> groupComponents(CellSet cells, boolean eightConnected) {
        List<Exit> exits = new ArrayList<>();
        cells.forEach(first -> {
            if (exits.size() == Scenario.MAX_EXITS) {
                throw new IllegalArgumentException("there are too many exits; the limit is " + Scenario.MAX_EXITS);
            }
            exits.add(Exit.of(cells.extractComponent(first, eightConnected)));
        });
        return List.copyOf(exits);
    }
}
