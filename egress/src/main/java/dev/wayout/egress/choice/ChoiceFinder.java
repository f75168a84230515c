package dev.wayout.egress.choice;

import dev.wayout.Survey;
import dev.wayout.egress.Widths;
import dev.wayout.egress.choice.RouteGenerator.Route;
import dev.wayout.egress.network.EscapeArea;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.egress.network.NarrowGapCloser;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.collections.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** Finds the cells that have a choice of two routes. Not thread-safe. */
public final class ChoiceFinder {
    /** In metres. A column or a piece of furniture up to this size makes no second route, and is in the way of none. */
    private static final double MAX_OBSTACLE_SIZE = 3;

    /** In metres, the spacing of the cells that are tried. The edge of a choice is then found to a quarter of it. */
    private static final double LATTICE_SPACING = 0.5;

    private static final int BISECTION_COUNT = 2;

    private final FloorGraph graph;
    private final JunctionGraph junctions;
    private final IntFunction<String> exitNames;
    private final int exitCount;

    /** By a junction, or by the complement of a chain's id. */
    private final Map<Integer, Candidates> candidates = new HashMap<>();

    /** For each cut, false between two calls of {@link #shareNarrowCut}. */
    private final boolean[] usedCuts;

    private int lastTriangle;

    /** The routes from one chain or junction. */
    private final class Candidates {
        /** The last pair that was a choice, which is tried first. */
        List<Route> likeliest;

        final Lazy<List<Route>> all;

        Candidates(int node) {
            RouteGenerator generator = new RouteGenerator(junctions, exitNames, node);
            likeliest = generator.listLikeliestRoutes();
            all = new Lazy<>(() -> generator.listRoutes(exitCount));
        }
    }

    private ChoiceFinder(FloorGraph graph, UnaryOperator<String> findFinalExit, int exitCount) {
        this.graph = graph;
        this.junctions = new JunctionGraph(graph);
        this.exitNames = node -> findFinalExit.apply(graph.getExitName(node));
        this.exitCount = exitCount;
        this.usedCuts = new boolean[graph.getCuts().size()];
    }

    /**
     * Returns a survey whose distances are the common paths in {@code area}. Its grid lacks the cells across gaps that are too narrow.
     *
     * @param minWidth a narrower way is no choice, and a narrower exit ends no common path, unless it is the only way out
     * @param findFinalExit maps the name of each exit to a name that it shares with those that are no alternative to it
     */
    public static Survey surveyCommonPaths(
            EscapeArea area, Widths widths, double minWidth, UnaryOperator<String> findFinalExit) {
        int exitCount = (int) area.exits().stream()
                .map(Exit::name)
                .map(findFinalExit)
                .distinct()
                .count();
        if (exitCount < 2) {
            return area.survey(List.of());
        }
        FloorGraph graph = new FloorGraph(area, widths, MAX_OBSTACLE_SIZE, minWidth);
        EscapeArea open = NarrowGapCloser.computeOpenArea(graph);
        List<Cell> choices = new ChoiceFinder(graph, findFinalExit, exitCount).findChoices();
        return open.survey(choices.stream()
                .filter(cell -> open.grid().isOpen(cell.row(), cell.col()))
                .toList());
    }

    private List<Cell> findChoices() {
        Grid grid = graph.getArea().grid();
        int stride = (int) Math.max(LATTICE_SPACING / grid.cellSize().orElseThrow() + 1e-9, 1);
        Set<Cell> lattice = new LinkedHashSet<>();
        for (int row = stride / 2; row < grid.rows(); row += stride) {
            for (int col = stride / 2; col < grid.cols(); col += stride) {
                if (grid.isOpen(row, col) && hasChoice(new Cell(row, col))) {
                    lattice.add(new Cell(row, col));
                }
            }
        }
        List<Cell> choices = new ArrayList<>(lattice);
        for (Cell cell : lattice) {
            for (Heading heading : List.of(Heading.NORTH, Heading.EAST, Heading.SOUTH, Heading.WEST)) {
                Cell neighbour =
                        new Cell(cell.row() + stride * heading.rowStep(), cell.col() + stride * heading.colStep());
                if (grid.isOpen(neighbour.row(), neighbour.col()) && !lattice.contains(neighbour)) {
                    choices.add(findLastChoice(cell, neighbour));
                }
            }
        }
        return new CellSet(grid).addAll(choices).toCells();
    }

    /** Bisects between a cell that has a choice and one that has none. */
    private Cell findLastChoice(Cell withChoice, Cell withoutChoice) {
        Cell inside = withChoice;
        Cell outside = withoutChoice;
        for (int step = 0; step < BISECTION_COUNT; step++) {
            Cell middle = new Cell((inside.row() + outside.row()) / 2, (inside.col() + outside.col()) / 2);
            if (graph.getArea().grid().isOpen(middle.row(), middle.col()) && hasChoice(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    private boolean hasChoice(Cell cell) {
        Coordinate point = graph.toPoint(cell);
        int triangle = graph.getMesh().locate(point, lastTriangle);
        lastTriangle = triangle;
        if (!graph.getMesh().isFloor(triangle) || junctions.isBehindNarrowCut(triangle)) {
            return false;
        }
        int[] prefix = IntStream.iterate(
                        junctions.getCoreArc(triangle),
                        arc -> arc >= 0,
                        arc -> junctions.getCoreArc(graph.getHead(arc)))
                .toArray();
        int node = prefix.length == 0 ? triangle : graph.getHead(prefix[prefix.length - 1]);
        if (!graph.isTriangle(node)) {
            return false;
        }
        Candidates routes = candidates.computeIfAbsent(
                junctions.isJunction(node)
                        ? node
                        : ~junctions.getChains(node).getFirst().id(),
                _ -> new Candidates(node));
        IdentityHashMap<Route, TautRoute> tautRoutes = new IdentityHashMap<>();
        Function<Route, TautRoute> pullTaut = route ->
                tautRoutes.computeIfAbsent(route, _ -> new TautRoute(graph, point, listArcs(prefix, node, route)));
        Optional<List<Route>> pair =
                findPair(routes.likeliest, pullTaut, triangle).or(() -> findPair(routes.all.get(), pullTaut, triangle));
        pair.ifPresent(found -> routes.likeliest = found);
        return pair.isPresent();
    }

    private int[] listArcs(int[] prefix, int node, Route route) {
        IntList arcs = new IntList();
        for (int arc : prefix) {
            arcs.add(arc);
        }
        boolean hasStarted = false;
        for (Chain chain : route.chains()) {
            for (int arc : chain.arcs()) {
                hasStarted |= graph.getTail(arc) == node;
                if (hasStarted) {
                    arcs.add(arc);
                }
            }
        }
        return arcs.toArray();
    }

    private Optional<List<Route>> findPair(List<Route> routes, Function<Route, TautRoute> pullTaut, int triangle) {
        for (int index = 0; index < routes.size(); index++) {
            Route first = routes.get(index);
            for (Route second : routes.subList(0, index)) {
                if (!first.exit().equals(second.exit())
                        && areIndependent(pullTaut.apply(first), pullTaut.apply(second), triangle)) {
                    return Optional.of(List.of(first, second));
                }
            }
        }
        return Optional.empty();
    }

    private boolean areIndependent(TautRoute first, TautRoute second, int triangle) {
        return first.keepsAwayFrom(second, triangle)
                && second.keepsAwayFrom(first, triangle)
                && !shareNarrowCut(first, second);
    }

    private boolean shareNarrowCut(TautRoute first, TautRoute second) {
        for (int arc : first.arcs) {
            usedCuts[arc / 2] = true;
        }
        boolean isShared = IntStream.of(second.arcs).anyMatch(arc -> usedCuts[arc / 2] && junctions.isNarrow(arc));
        for (int arc : first.arcs) {
            usedCuts[arc / 2] = false;
        }
        return isShared;
    }
}
