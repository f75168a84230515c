package dev.wayout;

import dev.wayout.internal.RangeChecks;
import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Corners;
import dev.wayout.model.Door;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.search.IndexedScenario;
import dev.wayout.search.ScenarioSearch;
import dev.wayout.search.ThreatMovement;
import dev.wayout.search.clearance.ConfigurationSpace;
import dev.wayout.search.clearance.WalkableArea;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.field.RouteFinder;
import dev.wayout.search.graph.DoorDelay;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SearchStatePools;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.selector.AlgorithmSelector;
import dev.wayout.search.selector.PreprocessedData;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers queries on one grid under one movement rule. Thread-safe: no query affects another's result. Construction is
 * cheap, and {@link #withGrid} derives a router for an edited map at less cost still.
 *
 * <p>Every query throws {@link IllegalArgumentException} if a cell is off the map, or if the start, or an exit that is not
 * closed, is in a wall. A threat in a wall holds only its own cell.
 */
public final class Router {

    /** The maximum side of a runner, in cells. */
    public static final int MAX_SIZE = 64;

    /** A walkable area and the algorithms that search it. */
    private record SearchContext(WalkableArea walkableArea, AlgorithmSelector algorithms) {}

    /** Pools of search state for each grid that one query can search: the router's, a scenario's and the threats'. */
    private record StatePools(SearchStatePools base, SearchStatePools scenario, SearchStatePools threats) {}

    /** The context of the last scenario that could change the walkable area. */
    private record CachedContext(List<Object> key, SearchContext context) {}

    private final ConfigurationSpace space;
    private final Grid grid;
    /** Null if the threats share the runner's grid. */
    private final @Nullable Grid threatGrid;

    private final StatePools statePools;

    /** The preprocessed data of the router that this one was derived from. */
    private final @Nullable PreprocessedData inherited;

    private final Lazy<SearchContext> own;
    private final Lazy<ThreatMovement> threats = new Lazy<>(this::createThreatMovement);
    /** Whether the moves are {@link Moves#defaultFor} the grid, and not chosen by the caller. */
    private final boolean defaultMoves;

    private volatile @Nullable CachedContext cachedContext;

    private Router(ConfigurationSpace space, @Nullable Grid threatGrid, boolean defaultMoves) {
        this(
                space,
                threatGrid,
                defaultMoves,
                new StatePools(new SearchStatePools(), new SearchStatePools(), new SearchStatePools()),
                null);
    }

    private Router(
            ConfigurationSpace space,
            @Nullable Grid threatGrid,
            boolean defaultMoves,
            StatePools statePools,
            @Nullable PreprocessedData inherited) {
        this.inherited = inherited;
        this.statePools = statePools;
        this.defaultMoves = defaultMoves;
        this.space = space;
        this.grid = space.grid;
        this.threatGrid = threatGrid;
        own = new Lazy<>(() -> createContext(new WalkableArea(space), Set.of(), statePools.base, inherited));
    }

    /** A router with the {@linkplain Moves#defaultFor default moves} of the grid. */
    public static Router on(Grid grid) {
        return new Router(on(grid, Moves.defaultFor(grid)).space, null, true);
    }

    /** A router that avoids corners, needs no clearance, and has one grid for the runner and the threats. */
    public static Router on(Grid grid, Moves moves) {
        Objects.requireNonNull(grid, "grid");
        return new Router(
                new ConfigurationSpace(grid, Objects.requireNonNull(moves, "moves"), Corners.AVOID, 0, 0, 1),
                null,
                false);
    }

    /**
     * A router with this rule for diagonal steps. Any-angle moves that were only the default become {@link Moves#EIGHT}.
     * Those that were asked for keep their own rule, but for {@link Survey#step}, and cannot squeeze.
     */
    public Router withCorners(Corners rule) {
        Objects.requireNonNull(rule, "corners");
        Moves moves = defaultMoves && space.moves == Moves.ANY ? Moves.EIGHT : space.moves;
        if (moves == Moves.ANY && rule == Corners.SQUEEZE) {
            throw new IllegalArgumentException(
                    "any-angle moves never squeeze between walls that meet; choose 8-way moves for that");
        }
        return withSpace(new ConfigurationSpace(grid, moves, rule, space.clearance, space.minGap, space.size));
    }

    /**
     * A router for a body of this radius. It closes, for the runner alone, each cell whose centre is nearer than that to any
     * part of a wall. A start in such a cell walks out of it if usable floor is near, and an exit that is as wide as the
     * body works even if it is drawn against a wall.
     *
     * @param radius in the grid's units: 0, or at least half a cell
     */
    public Router withClearance(double radius) {
        double cell = grid.cellSize().orElse(1);
        if (RangeChecks.checkNonNegative(radius, "the clearance") > 0 && Tolerance.below(radius / cell, 0.5)) {
            throw new IllegalArgumentException("a clearance of " + radius + " is less than half a cell (" + cell / 2
                    + ") and would close nothing; check the cell size");
        }
        return withSpace(new ConfigurationSpace(grid, space.moves, space.corners, radius, space.minGap, space.size));
    }

    /**
     * A router whose runner cannot pass gaps narrower than {@code width}, such as drafting errors. Threats still can.
     *
     * @param width in the grid's units
     */
    public Router withMinGap(double width) {
        double minGap = RangeChecks.checkNonNegative(width, "the minimum gap");
        return withSpace(new ConfigurationSpace(grid, space.moves, space.corners, space.clearance, minGap, space.size));
    }

    /**
     * A router for a runner of {@code cells} × {@code cells} cells, positioned by its top left cell. It is cut off
     * unless every covered cell is open, and escapes by covering a cell of an exit. Every covered cell must be safe,
     * and the highest cost among them applies. Links connect positions. Threats remain one cell in size.
     */
    public Router withSize(int cells) {
        RangeChecks.checkRange(1, MAX_SIZE, cells, "the runner's size");
        return withSpace(
                new ConfigurationSpace(grid, space.moves, space.corners, space.clearance, space.minGap, cells));
    }

    private Router withSpace(ConfigurationSpace newSpace) {
        return new Router(newSpace, threatGrid, defaultMoves);
    }

    /**
     * A router with the same rules on an edited grid. Both routers stay usable and share their search state, which is
     * updated only at the changed cells, so the cost is independent of the map's size. Data from {@link #prepare} is
     * reused while the grid differs only by a few added walls, fences or costs. A clearance or minimum gap is
     * recomputed. A separate threat grid is retained.
     */
    public Router withGrid(Grid changed) {
        if (threatGrid != null) {
            requireSameDimensions(threatGrid, changed);
        }
        Moves moves = defaultMoves && space.moves == Moves.ANY && changed.hasFences() ? Moves.EIGHT : space.moves;
        return new Router(space.withGrid(changed, moves), threatGrid, defaultMoves, statePools, preprocessed());
    }

    /**
     * A router whose threats have walls of their own, so that a shut door can stop monsters but not the hero.
     *
     * @param walls a grid of the same rows and columns; its links and doors are the threats', and its costs and cell size
     *     are not used
     */
    public Router withThreatGrid(Grid walls) {
        requireSameDimensions(walls, grid);
        Moves moves = defaultMoves && space.moves == Moves.ANY && walls.hasFences() ? Moves.EIGHT : space.moves;
        ConfigurationSpace.requireMoves(walls, moves);
        return new Router(
                moves == space.moves ? space : space.withGrid(grid, moves),
                walls,
                defaultMoves,
                statePools,
                preprocessed());
    }

    private @Nullable PreprocessedData preprocessed() {
        SearchContext context = own.peek();
        return context == null ? inherited : context.algorithms.preprocessedData();
    }

    private static void requireSameDimensions(Grid walls, Grid grid) {
        if (walls.rows() != grid.rows() || walls.cols() != grid.cols()) {
            throw new IllegalArgumentException("the threats' grid is " + walls.rows() + " x " + walls.cols()
                    + ", but the runner's is " + grid.rows() + " x " + grid.cols());
        }
    }

    /**
     * Runs the preprocessing that speeds up long routes. It takes up to a few seconds and about 64 bytes per cell for a
     * million cells, and is skipped above four million. No query triggers it. Afterwards the router may return a
     * different route of the same length. The first query of each kind on each thread may still allocate search state
     * for the whole map.
     */
    public Router prepare() {
        own.get().algorithms.prepare();
        return this;
    }

    /** The shortest route on which the runner reaches every cell, the exit too, strictly before any threat. */
    public Outcome route(Scenario scenario, Cell start) {
        ScenarioSearch search = search(scenario);
        return OutcomeFactory.create(search, scenario, start, from -> RouteFinder.findRoute(search, scenario, from));
    }

    /** Computes the distance and escape route of every cell. */
    public Survey survey(Scenario scenario) {
        return resurvey(scenario, null);
    }

    /**
     * Surveys only the cells at most {@code within} from an exit; the rest read as cut off. The cost is proportional to
     * those cells, except for threat times and under {@link Moves#ANY} with links.
     */
    public Survey survey(Scenario scenario, double within) {
        return new Survey(this, scenario, search(scenario), Check.within(within).limit(), null);
    }

    /**
     * Like {@link #survey(Scenario)}, but reuses the arrays of {@code last}, which may be from any router, so that a
     * survey per frame allocates almost nothing. {@code last} throws if it is read again, and no other thread may still
     * be reading it.
     *
     * @param last null the first time
     */
    public Survey resurvey(Scenario scenario, @Nullable Survey last) {
        return new Survey(this, scenario, search(scenario), Double.POSITIVE_INFINITY, last);
    }

    /** Finds the nearest of the safely reachable cells that threats reach last, ignoring exits. Costs two passes. */
    public Refuge flee(Scenario scenario, Cell start) {
        ScenarioSearch search = search(scenario);
        ScenarioSearch.RefugePath refugePath = search.findRefugePath(OutcomeFactory.index(start, search.area()));
        RoutePath path = refugePath.path();
        return new Refuge(path.cells(), path.waypoints(), path.distance(), refugePath.safeUntil());
    }

    /**
     * The shortest path to the reachable cell that is nearest to {@code target}, which may be a wall, in a straight
     * line.
     */
    public Approach approach(Cell start, Cell target) {
        grid.index(target.row(), target.col());
        ScenarioSearch search = search(Scenario.of(List.of()));
        RoutePath path = search.findApproachPath(OutcomeFactory.index(start, search.area()), target);
        return new Approach(path.cells(), path.waypoints(), path.distance());
    }

    /** The exact escape probability when each exit may fail and the runner knows the failures before starting. */
    public Risk risk(Scenario scenario, Cell start) {
        int from = OutcomeFactory.index(start, getContext(scenario).walkableArea);
        return new Risk(this, scenario, start, RouteFinder.findExitDistances(this::search, scenario, from));
    }

    /** When the first threat reaches each cell. */
    public Arrival arrival(Scenario scenario) {
        return size() > 1
                ? withSize(1).arrival(scenario)
                : new Arrival(grid, search(scenario.withStartDelay(0)).computeHazardTimes(ArrayRecycler.NONE));
    }

    /** The walkable area under {@code scenario}. */
    public Access access(Scenario scenario) {
        return new Access(scenario, search(scenario).area(), this::getThreatGraph);
    }

    public Grid grid() {
        return grid;
    }

    /** The grid without the cells that size, clearance and minimum gap close. See also {@link #access}. */
    public Grid usable() {
        return space.usable();
    }

    public Moves moves() {
        return space.moves;
    }

    public Corners corners() {
        return space.corners;
    }

    public double clearance() {
        return space.clearance;
    }

    public double minGap() {
        return space.minGap;
    }

    /** The side of the runner, in cells. */
    public int size() {
        return space.size;
    }

    GridGraph getThreatGraph() {
        return threats.get().selector().graph;
    }

    private ThreatMovement createThreatMovement() {
        Grid walls = threatGrid == null ? grid : threatGrid;
        LinkEdges linkEdges =
                LinkEdges.ofThreats(walls, threatGrid != null, grid.cellSize().orElse(1));
        boolean sharesRunnerGraph = linkEdges.isEmpty()
                && grid.links().isEmpty()
                && UncheckedGridAccess.hasSameWalls(space.usable(), walls);
        return new ThreatMovement(
                sharesRunnerGraph
                        ? own.get().algorithms
                        : new AlgorithmSelector(space.createGraph(walls, linkEdges), statePools.threats, null),
                DoorDelay.of(walls));
    }

    ScenarioSearch search(Scenario scenario) {
        SearchContext context = getContext(scenario);
        return new ScenarioSearch(
                context.walkableArea,
                context.algorithms,
                IndexedScenario.of(scenario, context.walkableArea, context.algorithms, threats::get, grid));
    }

    private SearchContext getContext(Scenario scenario) {
        Set<String> closed = scenario.closedPassages();
        if (space.clearance == 0 && !scenario.ignoresCells() && closed.isEmpty()) {
            return own.get();
        }
        List<Object> key =
                List.of(scenario.exits(), scenario.ignored(), scenario.excluded(), scenario.exterior(), closed);
        CachedContext last = cachedContext;
        if (last == null || !last.key.equals(key)) {
            for (String name : closed) {
                if (name.isEmpty()
                        || Stream.concat(
                                        grid.links().stream().map(Link::name),
                                        grid.doors().stream().map(Door::name))
                                .noneMatch(name::equals)) {
                    throw new IllegalArgumentException("no door or link is named " + name);
                }
            }
            WalkableArea walkableArea = own.get().walkableArea.applyScenario(scenario);
            boolean isUnchanged = walkableArea == own.get().walkableArea && closed.isEmpty();
            last = new CachedContext(
                    key, isUnchanged ? own.get() : createContext(walkableArea, closed, statePools.scenario, null));
            cachedContext = last;
        }
        return last.context;
    }

    private static SearchContext createContext(
            WalkableArea area, Set<String> closed, SearchStatePools pools, @Nullable PreprocessedData preprocessed) {
        GridGraph graph = area.space.createGraph(area.usable, LinkEdges.ofRunner(area.usable, closed));
        return new SearchContext(area, new AlgorithmSelector(graph, pools, preprocessed));
    }
}
