package dev.wayout.egress.network;

import dev.wayout.building.grid.Region;
import dev.wayout.egress.Widths;
import dev.wayout.mesh.NavigationMesh;
import dev.wayout.mesh.Segments;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/**
 * The triangles of an {@link EscapeArea} as nodes, joined by {@link Cut}s. After the triangles comes a node for each piece of an
 * exit, and last the sink. Arc 2c crosses cut c forwards, and arc 2c + 1 backwards. Immutable.
 */
public final class FloorGraph {
    /** In metres. A cut this near to a door or an exit, and no narrower, is part of its doorway. */
    private static final double DOORWAY_REACH = 0.6;

    /** Such a cut counts as this much wider, so that a minimum cut names the opening, whoever stands in the doorway. */
    private static final double DOORWAY_MARGIN = 1.05;

    private final EscapeArea area;
    private final NavigationMesh mesh;
    private final double cellSize;
    private final List<Cut> cuts;
    private final BitSet doorwayCuts = new BitSet();

    /** For each exit's node, the cut to the sink. */
    private final List<Cut> exitCuts;

    private final BitSet spareCuts;
    private final int sink;
    private final int[][] outgoingArcs;
    private final int[] heads;

    /**
     * Builds the graph.
     *
     * @param maxIgnoredObstacle free-standing obstacles of at most this diameter count as floor
     * @param minWidth a narrower cut has no arcs, unless some floor has no wider way out
     */
    public FloorGraph(EscapeArea area, Widths widths, double maxIgnoredObstacle, double minWidth) {
        this.area = area;
        area.requireSeparateExits(widths);
        Grid grid = area.grid();
        cellSize = grid.cellSize().orElseThrow();
        CellSet pinned =
                Region.unite(grid, area.exits().stream().map(Exit::cells).toList());
        grid.links().forEach(link -> pinned.addAll(List.of(link.from(), link.to())));
        mesh = new NavigationMesh(area.listCells(), pinned, maxIgnoredObstacle);
        cuts = CutBuilder.buildCuts(area, mesh, widths);
        exitCuts = cuts.stream()
                .filter(cut -> cut.from() >= mesh.getTriangleCount())
                .toList();
        sink = mesh.getTriangleCount() + exitCuts.size();
        heads = new int[2 * cuts.size()];
        Arrays.setAll(
                heads,
                arc -> arc % 2 == 0 ? cuts.get(arc / 2).to() : cuts.get(arc / 2).from());
        outgoingArcs = new int[sink + 1][];
        int[] degrees = new int[sink + 1];
        IntStream.of(heads).forEach(node -> degrees[node]++);
        Arrays.setAll(outgoingArcs, node -> new int[degrees[node]]);
        IntStream.range(0, heads.length).forEach(arc -> outgoingArcs[getTail(arc)][--degrees[getTail(arc)]] = arc);
        IntStream.range(0, cuts.size()).forEach(index -> widenDoorway(index, widths));
        spareCuts = minWidth > 0 ? NarrowCutFinder.findSpareCuts(this, minWidth) : new BitSet();
        spareCuts.stream()
                .flatMap(index -> IntStream.of(heads[2 * index], heads[2 * index + 1]))
                .forEach(node -> outgoingArcs[node] = IntStream.of(outgoingArcs[node])
                        .filter(arc -> !spareCuts.get(arc / 2))
                        .toArray());
    }

    /** A doorway's cuts show its width only to the nearest cell, so they must not limit a clear width that is known better. */
    private void widenDoorway(int index, Widths widths) {
        Cut opening = cuts.get(index);
        Passage passage = opening.passage();
        if (passage == null || opening.link() != null) {
            return;
        }
        double gap = Math.min(
                opening.span().getLength(),
                (passage.type() == Passage.Type.EXIT
                                ? widths.findExit(passage.name())
                                : widths.findDoor(passage.name()))
                        .map(Widths.Width::width)
                        .orElse(Double.POSITIVE_INFINITY));
        Deque<Integer> pending = new ArrayDeque<>(
                opening.to() == sink ? List.of(opening.from()) : List.of(opening.from(), opening.to()));
        Set<Integer> reached = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            for (int arc : outgoingArcs[pending.remove()]) {
                Cut cut = getCut(arc);
                double reach = Math.max(
                        opening.span().distance(cut.span().p0), opening.span().distance(cut.span().p1));
                if (cut.passage() == null && reach <= DOORWAY_REACH && cut.width() >= gap - 2 * cellSize) {

                    cuts.set(arc / 2, cut.withWidth(Math.max(cut.width(), DOORWAY_MARGIN * opening.width())));
                    doorwayCuts.set(arc / 2);
                }
                if (cut.link() == null
                        && heads[arc] != sink
                        && opening.span().distance(cut.span()) <= DOORWAY_REACH
                        && reached.add(heads[arc])) {
                    pending.add(heads[arc]);
                }
            }
        }
    }

    public EscapeArea getArea() {
        return area;
    }

    public NavigationMesh getMesh() {
        return mesh;
    }

    public List<Cut> getCuts() {
        return Collections.unmodifiableList(cuts);
    }

    /** Returns the last node, to which every exit leads. */
    public int getSink() {
        return sink;
    }

    public boolean isTriangle(int node) {
        return node < mesh.getTriangleCount();
    }

    /** Returns the cut from the node of an exit to the sink. */
    public Cut getExitCut(int node) {
        return exitCuts.get(node - mesh.getTriangleCount());
    }

    /** Returns the name of the exit that {@code node} is a piece of. */
    public String getExitName(int node) {
        return Objects.requireNonNull(getExitCut(node).passage()).name();
    }

    /** Returns the arcs that leave {@code node}, allowed or not. The array must not be changed. */
    public int[] getArcs(int node) {
        return outgoingArcs[node];
    }

    public Cut getCut(int arc) {
        return cuts.get(arc / 2);
    }

    public int getHead(int arc) {
        return heads[arc];
    }

    public int getTail(int arc) {
        return heads[arc ^ 1];
    }

    /** Returns false for the way back through a one-way cut. */
    public boolean isAllowed(int arc) {
        return arc % 2 == 0 || !getCut(arc).isOneWay();
    }

    /** Whether {@code arc} crosses a cut that lies in the doorway of a door or an exit, and is no narrower than that. */
    public boolean isInDoorway(int arc) {
        return doorwayCuts.get(arc / 2);
    }

    /** Whether {@code cut} runs to the cells of an exit, so that crossing it is only part of the way onto that. */
    public boolean touchesExit(Cut cut) {
        Envelope reach = new Envelope(cut.span().p0, cut.span().p1);
        reach.expandBy(1.5 * cellSize);
        for (Cut exit : exitCuts) {
            if (reach.intersects(exit.span().p0, exit.span().p1)
                    && exit.span().distance(cut.span()) <= 1.5 * cellSize) {
                return true;
            }
        }
        return false;
    }

    /** Returns {@code seeds} with the nodes that they reach by arcs that pass {@code isCrossed}. */
    public Set<Integer> floodFill(List<Integer> seeds, IntPredicate isCrossed) {
        Set<Integer> reached = new LinkedHashSet<>(seeds);
        Deque<Integer> pending = new ArrayDeque<>(seeds);
        while (!pending.isEmpty()) {
            for (int arc : outgoingArcs[pending.remove()]) {
                if (isCrossed.test(arc) && reached.add(heads[arc])) {
                    pending.add(heads[arc]);
                }
            }
        }
        return reached;
    }

    /** Returns the cuts that have no arcs, because they are too narrow. */
    Stream<Cut> streamSpareCuts() {
        return spareCuts.stream().mapToObj(cuts::get);
    }

    /** Returns where someone who takes {@code arc} crosses its cut, or enters its link. */
    public Coordinate findCrossing(int arc) {
        LineSegment span = getCut(arc).span();
        return getCut(arc).link() == null ? span.midPoint() : span.getCoordinate(arc % 2);
    }

    /** Returns an open cell at {@link #findCrossing}. */
    public Cell findOpenCell(int arc) {
        Grid grid = area.grid();
        Cell cell = toCell(findCrossing(arc));
        return grid.isOpen(cell.row(), cell.col())
                ? cell
                : grid.nearestOpen(new Cell(
                                Math.clamp(cell.row(), 0, grid.rows() - 1), Math.clamp(cell.col(), 0, grid.cols() - 1)))
                        .orElseThrow();
    }

    public Coordinate toPoint(Cell cell) {
        return Segments.toCentre(cell, cellSize);
    }

    public Cell toCell(Coordinate point) {
        return Segments.toCell(point, cellSize);
    }
}
