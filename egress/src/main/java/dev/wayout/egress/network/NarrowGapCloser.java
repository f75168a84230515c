package dev.wayout.egress.network;

import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Closes in the grid the cuts that {@link NarrowCutFinder} removed from the graph. */
public final class NarrowGapCloser {
    /** In square metres. */
    private static final double MAX_SLIVER_AREA = 2;

    private NarrowGapCloser() {}

    /** Returns the area of {@code graph} without the exits, the links and the gaps that have no arcs. Slivers of floor may go with a gap. */
    public static EscapeArea computeOpenArea(FloorGraph graph) {
        EscapeArea area = graph.getArea();
        Grid grid = area.grid();
        double cellSize = grid.cellSize().orElseThrow();
        CellSet open = area.listCells();
        List<Link> links = new ArrayList<>(grid.links());
        graph.streamSpareCuts().filter(cut -> graph.isTriangle(cut.to())).forEach(cut -> {
            double overlap = cellSize / 2 / cut.span().getLength();
            if (cut.link() != null) {
                links.remove(cut.link());
            } else {
                DoubleStream.iterate(-overlap, fraction -> fraction <= 1 + overlap, fraction -> fraction + overlap / 2)
                        .mapToObj(fraction -> graph.toCell(cut.span().pointAlong(fraction)))
                        .filter(cell -> grid.contains(cell.row(), cell.col()))
                        .forEach(cell -> open.remove(grid.index(cell.row(), cell.col())));
            }
        });
        Set<String> exits = IntStream.range(graph.getMesh().getTriangleCount(), graph.getSink())
                .filter(node -> graph.getArcs(node).length > 0)
                .mapToObj(graph::getExitName)
                .collect(Collectors.toSet());
        EscapeArea selected = new EscapeArea(grid.withLinks(links), area.exits(), area.rules())
                .selectExits(exit -> exits.contains(exit.name()));
        EscapeArea walled = graph.streamSpareCuts().findAny().isEmpty() ? selected : selected.restrictTo(open);
        // On a coarse grid, the cells across a gap may also close a way beside it.
        return (open.count() - walled.grid().openCount()) * cellSize * cellSize <= MAX_SLIVER_AREA ? walled : selected;
    }
}
