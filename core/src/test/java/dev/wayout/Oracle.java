package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.Threat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A naive reference implementation of the rules. It shares no code with the algorithms under test. */
final class Oracle {

    static final double NEVER = Double.POSITIVE_INFINITY;

    final Grid usable;
    private final RoutingCase testCase;
    private final Map<Cell, Double> arrival = new HashMap<>();
    private final Map<Cell, Map<Cell, Double>> movesFrom = new HashMap<>();
    private final Map<Cell, Map<Cell, Double>> movesTo = new HashMap<>();
    private final Map<Cell, List<Cell>> threatSteps = new HashMap<>();
    private final Map<Cell, String> owners = new HashMap<>();

    /** {@code ClearanceTest} verifies the usable cells under a clearance, so they are taken from the router. */
    Oracle(RoutingCase testCase) {
        this(
                testCase,
                testCase.hasClearance()
                        ? testCase.router().access(testCase.scenario()).usable()
                        : withoutClosedDoors(testCase));
    }

    /** The 8-way runner under these arrival times. */
    Oracle(RoutingCase testCase, Arrival times) {
        this(testCase.with(testCase.scenario().withThreats(List.of()).withHazard(times::time)));
        cells(testCase.grid(), cell -> true).forEach(cell -> arrival.put(cell, times.time(cell.row(), cell.col())));
    }

    private static Grid withoutClosedDoors(RoutingCase testCase) {
        Grid grid = testCase.grid();
        for (Door door : testCase.grid().doors()) {
            for (Cell cell :
                    testCase.scenario().closedPassages().contains(door.name()) ? door.cells() : List.<Cell>of()) {
                grid = grid.withOpen(cell.row(), cell.col(), false);
            }
        }
        return grid;
    }

    private Oracle(RoutingCase testCase, Grid usable) {
        this.testCase = testCase;
        this.usable = usable;
        for (Exit exit : testCase.scenario().exits()) {
            exit.cells()
                    .forEach(cell ->
                            owners.merge(cell, exit.name(), (a, b) -> Exit.NAME_ORDER.compare(a, b) < 0 ? a : b));
        }
        for (Threat threat : testCase.scenario().threats()) {
            computeThreatArrival(threat).forEach((cell, time) -> arrival.merge(cell, time, Math::min));
        }
        testCase.scenario()
                .hazard()
                .ifPresent(hazard -> openCells(testCase.grid())
                        .forEach(cell -> arrival.merge(cell, hazard.time(cell.row(), cell.col()), Math::min)));
    }

    private Map<Cell, Double> computeThreatArrival(Threat threat) {
        double speed = threat.speed().orElse(testCase.scenario().speed());
        Grid walls = testCase.threatGrid();
        Map<Cell, Double> times = new HashMap<>();
        threat.cells().forEach(cell -> times.put(cell, threat.delay()));
        for (Queue<Cell> queue = new ArrayDeque<>(threat.cells()); speed > 0 && !queue.isEmpty(); ) {
            Cell cell = queue.remove();
            BiConsumer<Cell, Double> relax = (next, delay) -> {
                if (times.get(cell) + delay < times.getOrDefault(next, NEVER)) {
                    times.put(next, times.get(cell) + delay);
                    queue.add(next);
                }
            };
            if (!walls.isOpen(cell.row(), cell.col())) {
                continue;
            }
            threatSteps
                    .computeIfAbsent(cell, unused -> neighbours(walls, cell))
                    .forEach(next ->
                            relax.accept(next, step(cell, next, false) / speed + computeDoorDelay(cell, next, true)));
            for (Link link : walls.links()) {
                if (!link.isRunnerOnly()
                        && (link.from().equals(cell)
                                || (link.to().equals(cell) && !(link.isOneWay() && testCase.ownThreatGrid())))) {
                    Cell next = link.from().equals(cell) ? link.to() : link.from();
                    relax.accept(next, link.length() / speed + computeDoorDelay(cell, next, false));
                }
            }
        }
        return times;
    }

    /** The door delay of a threat that moves between two cells. */
    private double computeDoorDelay(Cell from, Cell to, boolean isStep) {
        double time = 0;
        for (Door door : testCase.threatGrid().doors()) {
            List<Cell> sides = List.of(new Cell(from.row(), to.col()), new Cell(to.row(), from.col()));
            boolean between = isStep
                    && from.row() != to.row()
                    && from.col() != to.col()
                    && sides.stream().anyMatch(door.cells()::contains)
                    && sides.stream()
                            .allMatch(side -> door.cells().contains(side)
                                    || !testCase.threatGrid().isOpen(side.row(), side.col()));
            time += !door.cells().contains(from) && (door.cells().contains(to) || between) ? door.holds() : 0;
        }
        return time;
    }

    /** The runner's moves from a cell or, backwards, to it, with their distances. No link joins neighbours. */
    Map<Cell, Double> moves(Cell cell, boolean backwards) {
        return (backwards ? movesTo : movesFrom).computeIfAbsent(cell, unused -> findMoves(cell, backwards));
    }

    private Map<Cell, Double> findMoves(Cell cell, boolean backwards) {
        Map<Cell, Double> moves = new LinkedHashMap<>();
        neighboursByWalls(usable, cell).stream()
                .filter(next -> backwards ? isUnfenced(usable, next, cell) : isUnfenced(usable, cell, next))
                .forEach(next -> moves.put(next, step(cell, next, true)));
        for (Link link : testCase.grid().links()) {
            Cell first = backwards ? link.to() : link.from();
            Cell second = backwards ? link.from() : link.to();
            Cell next = first.equals(cell) ? second : second.equals(cell) && !link.isOneWay() ? first : null;
            if (next != null
                    && usable.isOpen(next.row(), next.col())
                    && !testCase.scenario().closedPassages().contains(link.name())) {
                moves.merge(next, link.length() * link.cost(), Math::min);
            }
        }
        return moves;
    }

    private Map<Cell, Double> run(Collection<Cell> sources, boolean backwards, boolean safely) {
        Map<Cell, Double> distances = new HashMap<>();
        sources.stream().filter(cell -> !safely || isSafe(cell, 0)).forEach(cell -> distances.put(cell, 0.0));
        for (Queue<Cell> queue = new ArrayDeque<>(distances.keySet()); !queue.isEmpty(); ) {
            Cell cell = queue.remove();
            double before = distances.get(cell);
            moves(cell, backwards).forEach((next, length) -> {
                boolean safe = !safely
                        || (isSafe(next, before + length) && isBefore(before, stepHazardTime(usable, cell, next)));
                if (before + length < distances.getOrDefault(next, NEVER) && safe) {
                    distances.put(next, before + length);
                    queue.add(next);
                }
            });
        }
        return distances;
    }

    /** The cells that can be reached from the sources by steps that pass the test. */
    Set<Cell> computeField(Grid grid, Collection<Cell> sources, BiPredicate<Cell, Cell> mayStep) {
        Set<Cell> reached = new HashSet<>(sources);
        for (Queue<Cell> queue = new ArrayDeque<>(sources); !queue.isEmpty(); ) {
            Cell cell = queue.remove();
            neighbours(grid, cell).stream()
                    .filter(next -> mayStep.test(cell, next) && reached.add(next))
                    .forEach(queue::add);
        }
        return reached;
    }

    Map<Cell, Double> safeDistancesFrom(Cell start) {
        return run(List.of(start), false, true);
    }

    /** A diagonal must begin while an open cell beside it is still free, unless corners may be squeezed past. */
    double stepHazardTime(Grid floor, Cell from, Cell to) {
        if (Math.abs(from.row() - to.row()) != 1
                || Math.abs(from.col() - to.col()) != 1
                || testCase.corners() == Corners.SQUEEZE) {
            return NEVER;
        }
        return Stream.of(new Cell(from.row(), to.col()), new Cell(to.row(), from.col()))
                .filter(side -> floor.isOpen(side.row(), side.col()))
                .mapToDouble(this::arrival)
                .max()
                .orElse(-NEVER);
    }

    Map<Cell, Double> distancesTo(Collection<Cell> goals) {
        return run(goals, true, false);
    }

    /** Computes latest departures by Bellman-Ford: before the hazard time, and in time to leave some neighbour. */
    Map<Cell, Double> leaveBy() {
        Map<Cell, Double> latest = new HashMap<>();
        Queue<Cell> queue = new ArrayDeque<>(exitCells());
        queue.forEach(exit -> latest.put(exit, arrival(exit)));
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            Map<Cell, Double> moves = moves(cell, true);
            for (Cell before : moves.keySet()) {
                double time = Math.min(arrival(before), latest.get(cell) - timeFor(moves.get(before)));
                time = Math.min(time, stepHazardTime(usable, before, cell));
                if (time > latest.getOrDefault(before, -NEVER)) {
                    latest.put(before, time);
                    queue.add(before);
                }
            }
        }
        return latest;
    }

    double arrival(Cell cell) {
        return arrival.getOrDefault(cell, NEVER) - testCase.scenario().startDelay();
    }

    boolean isSafe(Cell cell, double distance) {
        return isBefore(distance, arrival(cell));
    }

    boolean isBefore(double distance, double threat) {
        double runner = timeFor(distance);
        return threat == NEVER || threat - runner > 1e-9 * Math.max(1, Math.max(runner, Math.abs(threat)));
    }

    Grid floor() {
        return testCase.grid();
    }

    boolean avoidsCorners() {
        return testCase.corners() == Corners.AVOID;
    }

    double timeFor(double distance) {
        return distance / testCase.scenario().speed();
    }

    List<Cell> exitCells() {
        return testCase.scenario().exits().stream()
                .flatMap(exit -> cellsOf(exit).stream())
                .toList();
    }

    /** The cells through which an exit works. */
    List<Cell> cellsOf(Exit exit) {
        return exit.cells().stream()
                .filter(cell -> !testCase.scenario().isClosed(exit) && usable.isOpen(cell.row(), cell.col()))
                .filter(cell -> owners.get(cell).equals(exit.name()))
                .toList();
    }

    List<Cell> neighbours(Grid grid, Cell cell) {
        return neighboursByWalls(grid, cell).stream()
                .filter(next -> isUnfenced(grid, cell, next))
                .toList();
    }

    private boolean isUnfenced(Grid grid, Cell from, Cell to) {
        if (!grid.hasFences()) {
            return true;
        }
        if (from.row() == to.row() || from.col() == to.col()) {
            Heading heading = to.row() != from.row()
                    ? (to.row() < from.row() ? Heading.NORTH : Heading.SOUTH)
                    : to.col() < from.col() ? Heading.WEST : Heading.EAST;
            return !grid.forbids(from.row(), from.col(), heading);
        }
        long openDetourCount = Stream.of(new Cell(from.row(), to.col()), new Cell(to.row(), from.col()))
                .filter(side -> testCase.corners() == Corners.SQUEEZE || grid.isOpen(side.row(), side.col()))
                .filter(side -> isUnfenced(grid, from, side) && isUnfenced(grid, side, to))
                .count();
        return openDetourCount >= (testCase.corners() == Corners.AVOID ? 2 : 1);
    }

    private List<Cell> neighboursByWalls(Grid grid, Cell cell) {
        List<Cell> neighbours = new ArrayList<>();
        for (int row = cell.row() - 1; row <= cell.row() + 1; row++) {
            for (int col = cell.col() - 1; col <= cell.col() + 1; col++) {
                boolean diagonal = row != cell.row() && col != cell.col();
                boolean oneSide = grid.isOpen(row, cell.col());
                boolean otherSide = grid.isOpen(cell.row(), col);
                boolean passes = testCase.corners() == Corners.SQUEEZE
                        || (testCase.corners() == Corners.CUT ? oneSide || otherSide : oneSide && otherSide);
                boolean moves = row != cell.row() || col != cell.col();
                if (moves && grid.isOpen(row, col) && (!diagonal || (testCase.moves() != Moves.FOUR && passes))) {
                    neighbours.add(new Cell(row, col));
                }
            }
        }
        return neighbours;
    }

    double step(Cell from, Cell to, boolean terrain) {
        Grid grid = testCase.grid();
        double length = testCase.moves() == Moves.KING ? 1 : Math.hypot(from.row() - to.row(), from.col() - to.col());
        double cost = terrain ? (grid.cost(from.row(), from.col()) + grid.cost(to.row(), to.col())) / 2 : 1;
        return length * cost * grid.cellSize().orElse(1);
    }

    /** Whether a disc at this cell's centre stays out of every wall's square. It may touch one. */
    boolean isClear(int row, int col) {
        Grid grid = testCase.grid();
        double size = grid.cellSize().orElse(1);
        int reach = (int) (testCase.clearance() / size) + 1;
        for (int r = row - reach; r <= row + reach; r++) {
            for (int c = col - reach; c <= col + reach; c++) {
                boolean wall = grid.contains(r, c) && !grid.isOpen(r, c);
                double gap = Math.hypot(Math.max(Math.abs(r - row) - 0.5, 0), Math.max(Math.abs(c - col) - 0.5, 0));
                if (wall && gap * size < testCase.clearance() - 1e-9) {
                    return false;
                }
            }
        }
        return grid.isOpen(row, col);
    }

    static List<Cell> cells(Grid grid, Predicate<Cell> test) {
        return IntStream.range(0, grid.rows() * grid.cols())
                .mapToObj(index -> new Cell(index / grid.cols(), index % grid.cols()))
                .filter(test)
                .toList();
    }

    static List<Cell> openCells(Grid grid) {
        return cells(grid, cell -> grid.isOpen(cell.row(), cell.col()));
    }
}
