package dev.wayout.search.dijkstra;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.graph.EntryTimeFunction;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.NeighbourMasks;
import dev.wayout.search.solver.DecrementalField;
import dev.wayout.search.solver.PropagationParameters;
import dev.wayout.search.solver.ScalarField;
import dev.wayout.search.solver.SolvedField;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decremental shortest paths. Removing a source can change only its subtree of the shortest-path forest, so those cells
 * are invalidated and recomputed from their boundary. Removing every exit in turn costs about one pass over the grid.
 */
final class DecrementalDijkstra implements DecrementalField {
    private final BucketDijkstra search;
    private final GridGraph graph;
    private final ScalarField original;
    private final byte[] parentSteps;
    private final double timePerCell;
    private final @Nullable EntryTimeFunction entryFunction;
    private final double[] values;
    private final SolvedField solution;

    /** The subtree of the most recently removed sources. */
    private final IntList affectedCells = new IntList();

    /** @param solutionFactory wraps the mutable copy of {@code source}'s values */
    DecrementalDijkstra(
            GridGraph reversedGraph,
            SolvedField source,
            PropagationParameters parameters,
            Function<TimeField, SolvedField> solutionFactory) {
        this.graph = reversedGraph;
        DijkstraState state = new DijkstraState(graph);
        this.search = state.createRetainedSearch(ArrayRecycler.NONE);
        this.original = source.values();
        this.parentSteps = source.getSteps().computeSteps(state.neighbours.table, new byte[graph.size()]);
        this.timePerCell = parameters.timePerCell();
        this.entryFunction = parameters.entryFunction();
        this.values = search.field.times;
        this.solution = solutionFactory.apply(search.field);
        original.copyRows(0, graph.grid.rows(), graph.cols, values);
    }

    @Override
    public SolvedField getSolution() {
        return solution;
    }

    @Override
    public void removeSources(int[] goals, @Nullable String link, IntConsumer changed) {
        for (int i = 0; i < affectedCells.size(); i++) {
            values[affectedCells.get(i)] = getOriginalValue(affectedCells.get(i));
        }
        affectedCells.clear();
        search.closedLink = link;
        Arrays.stream(goals).forEach(this::invalidateCell);
        for (LinkEdges.LinkEdge linkEdge : graph.linkEdges.all()) {
            boolean used = linkEdge.equals(original.getIncomingLink(linkEdge.to()));
            search.field.linkTimes[linkEdge.id()] = used ? getOriginalValue(linkEdge.to()) : Double.NaN;
            if (used && linkEdge.link().name().equals(link)) {
                invalidateCell(linkEdge.to());
            }
        }
        for (int i = 0; i < affectedCells.size(); i++) {
            int cell = affectedCells.get(i);
            changed.accept(cell);
            if (!graph.linkEdges.isEmpty()) {
                invalidateLinks(cell);
            }

            for (int steps = search.stepsFrom(cell); steps != 0; steps &= steps - 1) {
                int heading = Integer.numberOfTrailingZeros(steps);
                if (parentSteps[cell + graph.offset(heading)] == HeadingCodes.opposite(heading)) {
                    invalidateCell(cell + graph.offset(heading));
                }
            }
        }
        int[] boundary = findBoundaryCells();
        search.run(
                new PropagationParameters(timePerCell, true, entryFunction, boundary, index -> values[boundary[index]]),
                POSITIVE_INFINITY);
    }

    private void invalidateLinks(int cell) {
        for (LinkEdges.LinkEdge linkEdge : graph.linkEdges.into(cell)) {
            search.field.linkTimes[linkEdge.id()] = Double.NaN;
        }
        for (LinkEdges.LinkEdge linkEdge : graph.linkEdges.from(cell)) {
            if (linkEdge.equals(original.getIncomingLink(linkEdge.to()))) {
                invalidateCell(linkEdge.to());
            }
        }
    }

    /** Returns the valid cells that are adjacent to an affected cell. */
    private int[] findBoundaryCells() {
        IntStream.Builder boundary = IntStream.builder();
        for (int i = 0; i < affectedCells.size(); i++) {
            for (LinkEdges.LinkEdge linkEdge : graph.linkEdges.into(affectedCells.get(i))) {
                if (values[linkEdge.from()] < POSITIVE_INFINITY) {
                    boundary.add(linkEdge.from());
                }
            }
            int neighbourMask =
                    NeighbourMasks.of(graph.grid, affectedCells.get(i) / graph.cols, affectedCells.get(i) % graph.cols);
            for (int steps = graph.table.legal(neighbourMask); steps != 0; steps &= steps - 1) {
                int next = affectedCells.get(i) + graph.offset(Integer.numberOfTrailingZeros(steps));
                if (values[next] < POSITIVE_INFINITY) {
                    boundary.add(next);
                }
            }
        }
        return boundary.build().sorted().distinct().toArray();
    }

    private void invalidateCell(int cell) {
        if (values[cell] < POSITIVE_INFINITY) {
            values[cell] = POSITIVE_INFINITY;
            affectedCells.add(cell);
        }
    }

    private double getOriginalValue(int cell) {
        return original.at(cell / graph.cols, cell % graph.cols);
    }
}
