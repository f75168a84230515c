package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded maps and scenarios. Sizes cluster at tile and word boundaries, and speeds at values that cause ties. */
final class CaseGenerator {

    /** The moves that {@link Oracle} supports. {@link VisibilityGraphOracle} covers any-angle moves. */
    static final List<Moves> STEPS = List.of(Moves.FOUR, Moves.EIGHT, Moves.KING);

    private static final int[] SIDES = {1, 1, 2, 3, 7, 8, 9, 15, 16, 17, 24, 31, 32, 33, 63, 64, 65};
    private static final double[] SPEEDS = {0.1, 0.3, 1.0 / 3, 0.5, 0.9, 1, 1, 1.2, 3};
    private static final double[] DELAYS = {0, 0, 1, 2, 10, -1, -3, 0.5, -0.3, 7.25, 400};
    private static final double[] COSTS = {1.1, 1.5, 2, 3, 10, 1000};

    private final SplittableRandom random;

    CaseGenerator(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Checks a property on a case for each seed. A failure shows the seed and the map. */
    static void check(
            int seeds,
            Function<CaseGenerator, RoutingCase> caseFactory,
            BiConsumer<RoutingCase, CaseGenerator> property) {
        for (int seed = 0; seed < seeds; seed++) {
            CaseGenerator cases = new CaseGenerator(seed);
            RoutingCase testCase = caseFactory.apply(cases);
            try {
                property.accept(testCase, cases);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("seed " + seed + ": " + failure + "\n" + testCase, failure);
            }
        }
    }

    /** Any rule, with any threats. */
    RoutingCase any() {
        Grid grid = grid(oneOf(SIDES), random.nextInt(20) == 0 ? 127 + random.nextInt(3) : oneOf(SIDES));
        if (random.nextInt(3) == 0) {
            int share = 1 + random.nextInt(12);
            int patch = 1 + random.nextInt(8);
            long patchSeed = random.nextLong();
            grid = grid.withCosts((row, col) -> {
                CaseGenerator patchGenerator = new CaseGenerator(patchSeed + row / patch * 1000L + col / patch);
                return patchGenerator.random.nextInt(share) == 0 ? patchGenerator.oneOf(COSTS) : 1;
            });
        }
        double size = random.nextInt(3) == 0 ? oneOf(0.05, 0.3, 2.5) : 1;
        grid = size == 1 ? grid : grid.withCellSize(size);
        Grid walls = grid;
        Grid threatGrid = random.nextInt(6) > 0
                ? grid
                : Grid.of(grid.rows(), grid.cols(), (row, col) -> walls.isOpen(row, col) ^ random.nextInt(9) == 0);
        double clearance = random.nextInt(5) == 0 ? size * oneOf(0.5, 0.6, Math.sqrt(0.5), 1, 1.5, 2, 3) : 0;
        Moves moves = STEPS.get(random.nextInt(STEPS.size()));
        Corners corners = List.of(Corners.values()).get(random.nextInt(4) % 3);
        return new RoutingCase(
                grid, threatGrid, moves, corners, clearance, scenario(grid, threatGrid, random.nextInt(3) > 0));
    }

    /** Small open floor with lines of slow fire and exits that overlap, to exercise the diagonal safety rule. */
    RoutingCase createFireLineCase() {
        double noise = oneOf(0, 0.05, 0.15);
        Grid grid = Grid.of(
                4 + random.nextInt(9),
                4 + random.nextInt(9),
                (row, col) -> row + col == 0 || random.nextDouble() >= noise);
        List<Threat> fires = new ArrayList<>();
        for (int i = 1 + random.nextInt(3); i > 0; i--) {
            fires.add(Threat.of(line(grid, 2 + random.nextInt(9)))
                    .withSpeed(oneOf(0, 0, 0.05, 0.2))
                    .withDelay(oneOf(0, 0, 1, 2.5, 6)));
        }
        List<Cell> door = line(grid, 3);
        Scenario scenario = Scenario.of(List.of(
                        Exit.of(door).named("Z"),
                        Exit.of(door.subList(0, 1)),
                        Exit.of(line(grid, 2)).named("Main")))
                .withThreats(fires);
        Moves moves = random.nextInt(3) == 0 ? Moves.KING : Moves.EIGHT;
        Corners corners = List.of(Corners.values()).get(random.nextInt(5) % 3);
        return new RoutingCase(
                grid, grid, moves, corners, 0, random.nextInt(4) == 0 ? scenario.withClosed(List.of("Z")) : scenario);
    }

    /** Wide rooms, a clearance, exits that may lie against a wall, and optionally a delayed threat. */
    RoutingCase addFeatures() {
        int room = 6 + random.nextInt(8);
        int door = 1 + random.nextInt(5);
        double noise = oneOf(0, 0, 0.01, 0.04);
        double size = oneOf(1, 0.25);
        Grid grid = Grid.of(
                        5 + random.nextInt(14),
                        5 + random.nextInt(20),
                        (row, col) -> (row == 2 && col == 2)
                                || (random.nextDouble() >= noise
                                        && row > 0
                                        && (col % room > 0 || (row > 1 && row <= 1 + door && col > 0))))
                .withCellSize(size);
        List<Exit> exits = new ArrayList<>();
        for (int i = 1 + random.nextInt(3); i > 0; i--) {
            int from = random.nextInt(grid.cols());
            int to = from + random.nextInt(7);
            List<Cell> strip = Oracle.openCells(grid).stream()
                    .filter(cell -> cell.row() == 1 && cell.col() >= from && cell.col() <= to)
                    .toList();
            exits.add(Exit.of(strip.isEmpty() || random.nextInt(4) == 0 ? openCells(grid, 1) : strip));
        }
        List<Threat> threats = openCells(grid, oneOf(0, 0, 1, 2)).stream()
                .map(cell ->
                        Threat.of(List.of(cell)).withSpeed(oneOf(0, 0.01, 0.3)).withDelay(size * oneOf(0, 3, 15, 60)))
                .toList();
        return new RoutingCase(
                grid,
                grid,
                STEPS.get(random.nextInt(STEPS.size())),
                List.of(Corners.values()).get(random.nextInt(4) % 3),
                size * oneOf(0, 0.7, 1, 1, 1.5, 2),
                Scenario.of(exits).withThreats(threats));
    }

    /** Walls that links and doors cross, with threats of any speed and optionally a hazard, a start delay or a closed passage. */
    RoutingCase building() {
        Grid plain = grid(3 + random.nextInt(10), random.nextInt(8) == 0 ? 200 : 3 + random.nextInt(12));
        int wallCol = random.nextInt(plain.cols());
        double size = oneOf(1, 0.3);
        Grid walls = Grid.of(
                        plain.rows(),
                        plain.cols(),
                        (row, col) -> row + col == 0 || (plain.isOpen(row, col) && col != wallCol))
                .withCosts((row, col) -> wallCol % 3 == 0 && random.nextInt(5) == 0 ? oneOf(COSTS) : 1)
                .withCellSize(size);
        List<Link> links = new ArrayList<>();
        for (int i = random.nextInt(7); i > 0; i--) {
            Cell from = links.isEmpty() || random.nextBoolean()
                    ? openCells(walls, 1).get(0)
                    : links.get(0).to();
            Cell to = openCells(walls, 1).get(0);
            if (Math.max(Math.abs(from.row() - to.row()), Math.abs(from.col() - to.col())) > 1) {
                links.add(new Link(
                        from,
                        to,
                        size * oneOf(0, 0, 0.5, 2, 9, 3000),
                        oneOf(1, 1, 2.5),
                        random.nextInt(3) == 0,
                        random.nextInt(5) == 0,
                        "L" + i % 4));
            }
        }
        List<Door> doors = new ArrayList<>();
        Set<Cell> taken = new HashSet<>();
        for (int i = random.nextInt(5); i > 0; i--) {
            Cell corner = openCells(walls, 1).get(0);
            List<Cell> shape = random.nextBoolean()
                    ? line(walls, 4)
                    : Oracle.openCells(walls).stream()
                            .filter(cell -> cell.col() - corner.col() >= 0 && cell.col() - corner.col() < 2)
                            .toList();
            List<Cell> cells = shape.stream().filter(taken::add).toList();
            doors.addAll(cells.isEmpty() ? List.of() : List.of(new Door("D" + i, cells, oneOf(0, 0.7, 5, 100))));
        }
        Grid grid = walls.withLinks(links).withDoors(doors);
        Scenario scenario = scenario(grid, grid, true).withStartDelay(oneOf(0, 0, 2.5));
        if (random.nextInt(3) == 0) {
            double[] times = random.doubles((long) grid.rows() * grid.cols(), -3, 60)
                    .map(time -> time > 40 ? Oracle.NEVER : Math.rint(time))
                    .toArray();
            scenario = scenario.withHazard((row, col) -> times[row * grid.cols() + col]);
        }
        scenario = scenario.withClosedPassages(
                Stream.concat(links.stream().map(Link::name), doors.stream().map(Door::name))
                        .filter(name -> random.nextInt(8) == 0)
                        .toList());
        Grid threatGrid = random.nextInt(4) == 0 ? grid.withCellSize(7) : grid;
        return new RoutingCase(
                grid,
                threatGrid,
                STEPS.get(random.nextInt(STEPS.size())),
                List.of(Corners.values()).get(random.nextInt(4) % 3),
                0,
                scenario);
    }

    /** A map that {@link VisibilityGraphOracle} can solve quickly: small and cluttered, or wide with a few blocks. Exits may be wide. */
    RoutingCase createAnyAngleCase() {
        boolean wide = random.nextInt(8) == 0;
        Grid grid = wide
                ? blocks(20 + random.nextInt(25), 20 + random.nextInt(50))
                : grid(1 + random.nextInt(14), 1 + random.nextInt(16));
        double size = oneOf(1, 1, 0.05);
        double clearance = wide && random.nextInt(3) == 0 ? size * oneOf(0.6, 1.5) : 0;
        Scenario scenario = scenario(grid, grid, true);
        List<Exit> exits = new ArrayList<>();
        for (int i = grid.openCount() == 0 ? 0 : 1 + random.nextInt(3); i > 0; i--) {
            Cell from = openCells(grid, 1).get(0);
            double rowDelta = oneOf(0, 0.3, 1);
            double colDelta = oneOf(0, -1, 1);
            exits.add(Exit.of(IntStream.range(0, oneOf(1, 1, 4, 12))
                    .mapToObj(j -> new Cell(from.row() + (int) (j * rowDelta), from.col() + (int) (j * colDelta)))
                    .filter(cell -> grid.isOpen(cell.row(), cell.col()))
                    .toList()));
        }
        Grid scaledGrid = grid.withCellSize(size);
        return new RoutingCase(scaledGrid, scaledGrid, Moves.ANY, Corners.AVOID, clearance, scenario.withExits(exits));
    }

    private Grid blocks(int rows, int cols) {
        int[][] blocks = new int[random.nextInt(12)][];
        Arrays.setAll(blocks, i ->
                new int[] {random.nextInt(rows), random.nextInt(cols), oneOf(1, 1, 2, 9), oneOf(1, 1, 2, 9)});
        return Grid.of(
                rows,
                cols,
                (row, col) -> Arrays.stream(blocks)
                        .noneMatch(b -> row >= b[0] && row < b[0] + b[2] && col >= b[1] && col < b[1] + b[3]));
    }

    /** The open cells of a line at a random angle. */
    private List<Cell> line(Grid grid, int length) {
        Cell from = openCells(grid, 1).get(0);
        int colDelta = oneOf(-1, 1);
        return IntStream.range(0, length)
                .mapToObj(i -> new Cell(from.row() + i, from.col() + i * colDelta))
                .filter(cell -> grid.isOpen(cell.row(), cell.col()))
                .toList();
    }

    /** Uniform cost and threats of the runner's speed, which select bit-parallel BFS or jump point search. */
    RoutingCase plain(Moves moves) {
        Grid grid = grid(oneOf(SIDES), random.nextInt(10) == 0 ? 127 + random.nextInt(3) : oneOf(SIDES));
        return new RoutingCase(grid, grid, moves, Corners.AVOID, 0, scenario(grid, grid, false));
    }

    /** A maze, perhaps with one small room in it, and threats of the runner's speed. */
    RoutingCase corridors(Moves moves) {
        Grid maze = maze(oneOf(SIDES), oneOf(SIDES));
        int room = oneOf(0, 0, 2, 4);
        int top = random.nextInt(maze.rows());
        int left = random.nextInt(maze.cols());
        Grid grid = Grid.of(
                maze.rows(),
                maze.cols(),
                (row, col) ->
                        maze.isOpen(row, col) || (row >= top && row < top + room && col >= left && col < left + room));
        return new RoutingCase(grid, grid, moves, Corners.AVOID, 0, scenario(grid, grid, false));
    }

    /** Uniform cost with few exits and few threats, large enough for long routes. */
    RoutingCase wide(Moves moves) {
        Grid grid = grid(60 + random.nextInt(40), 150 + random.nextInt(50));
        Scenario scenario = Scenario.of(List.of(Exit.of(openCells(grid, oneOf(1, 1, 2, 3)))))
                .withThreats(openCells(grid, oneOf(0, 0, 1, 3)).stream()
                        .map(cell -> Threat.of(List.of(cell)).withDelay(oneOf(-5, 0, 30, 80)))
                        .toList());
        return new RoutingCase(grid, grid, moves, Corners.AVOID, 0, scenario);
    }

    Scenario scenario(Grid grid, Grid threatGrid, boolean mixedSpeeds) {
        List<Exit> exits = new ArrayList<>();
        for (int i = grid.openCount() == 0 ? 0 : random.nextInt(6); i > 0; i--) {
            int cells = random.nextInt(40) == 0 ? 300 : oneOf(1, 1, 1, 3);
            exits.add(Exit.of(openCells(grid, cells)).withFailure(oneOf(0, 0.1, 0.3, 0.5, 1)));
        }
        List<Threat> threats = new ArrayList<>();
        boolean delays = random.nextBoolean();
        for (int i = threatGrid.openCount() == 0 ? 0 : oneOf(0, 0, 1, 1, 2, 3, 12); i > 0; i--) {
            Threat threat = Threat.of(openCells(threatGrid, oneOf(1, 1, 2))).withDelay(delays ? oneOf(DELAYS) : 0);
            threats.add(mixedSpeeds ? threat.withSpeed(random.nextInt(5) == 0 ? 0 : oneOf(SPEEDS)) : threat);
        }
        Scenario scenario = Scenario.of(exits).withThreats(threats).withSpeed(oneOf(SPEEDS));
        return exits.size() > 1 && random.nextInt(5) == 0 ? scenario.withClosed(List.of("E2")) : scenario;
    }

    /** Open floor, noise, rooms or a maze. */
    Grid grid(int rows, int cols) {
        double noise = oneOf(0.01, 0.1, 0.2, 0.4);
        int room = 3 + random.nextInt(10);
        return switch (random.nextInt(7)) {
            case 0 -> Grid.of(rows, cols, (row, col) -> true);
            case 1, 2, 3 -> Grid.of(rows, cols, (row, col) -> random.nextDouble() >= noise);
            case 4, 5 ->
                Grid.of(rows, cols, (row, col) -> (row % room > 0 && col % room > 0) || random.nextInt(room) == 0);
            default -> maze(rows, cols);
        };
    }

    /** Each room opens to the north or the west, and a few to both. */
    private Grid maze(int rows, int cols) {
        int[] doors = random.ints((long) rows * cols + cols + 1, 0, 21).toArray();
        return Grid.of(rows, cols, (row, col) -> {
            int door = doors[(row + 1) / 2 * cols + (col + 1) / 2];
            boolean north = col % 2 == 0 && (col == 0 || door >= 10);
            boolean west = row % 2 == 0 && (row == 0 || door <= 10);
            return (row % 2 == 0 && col % 2 == 0) || north || west;
        });
    }

    /** Random open cells, with replacement; empty if no cell is open. */
    List<Cell> openCells(Grid grid, int count) {
        int[] open = IntStream.range(0, grid.rows() * grid.cols())
                .filter(i -> grid.isOpen(i / grid.cols(), i % grid.cols()))
                .toArray();
        return IntStream.range(0, open.length == 0 ? 0 : count)
                .map(i -> oneOf(open))
                .mapToObj(i -> new Cell(i / grid.cols(), i % grid.cols()))
                .toList();
    }

    private int oneOf(int... values) {
        return values[random.nextInt(values.length)];
    }

    private double oneOf(double... values) {
        return values[random.nextInt(values.length)];
    }

    /** A case without clearance: any rule, a building or a slow fire, with blocked edges in half of the cases. */
    RoutingCase game() {
        RoutingCase baseCase = switch (random.nextInt(4)) {
            case 0 -> building();
            case 1 -> createFireLineCase();
            default -> any();
        };
        RoutingCase testCase = new RoutingCase(
                baseCase.grid(), baseCase.threatGrid(), baseCase.moves(), baseCase.corners(), 0, baseCase.scenario());
        if (testCase.grid().openCount() == 0) {
            return game();
        }
        Grid fenced = testCase.grid();
        for (int i = random.nextBoolean() ? 0 : 1 + fenced.openCount() / (2 + random.nextInt(20)); i > 0; i--) {
            fenced = fence(fenced);
        }
        return testCase.on(fenced);
    }

    /** Returns a copy with one more edge blocked in one or both directions. */
    Grid fence(Grid grid) {
        Cell cell = cellOf(grid);
        int headingIndex = random.nextInt(4);
        Heading heading = List.of(Heading.values()).get(headingIndex);
        Cell beyond = new Cell(cell.row() + heading.rowStep(), cell.col() + heading.colStep());
        Grid oneWayGrid = grid.withoutStep(cell, heading);
        return random.nextBoolean() && grid.contains(beyond.row(), beyond.col())
                ? oneWayGrid.withoutStep(beyond, List.of(Heading.values()).get(headingIndex ^ 2))
                : oneWayGrid;
    }

    /** A random cell, which may be a wall. */
    Cell cellOf(Grid grid) {
        return grid.cell(random.nextInt(grid.rows() * grid.cols()));
    }

    int nextInt(int bound) {
        return random.nextInt(bound);
    }
}
