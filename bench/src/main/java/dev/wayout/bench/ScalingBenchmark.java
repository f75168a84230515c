package dev.wayout.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.Access;
import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import java.io.ByteArrayInputStream;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times operations that could scale superlinearly, at a base size and at ten times the cell count. */
final class ScalingBenchmark {
    private ScalingBenchmark() {}

    static void print() throws InterruptedException {
        System.out.printf("%n### Growth%n%n| ms, or MiB | 1× | 10× |%n|---|--:|--:|%n");
        printTimes(
                "a short route with clearance, past 4,900 exits that are too narrow, 790²",
                790,
                ScalingBenchmark::narrowExits);
        printTimes("lose-each with 100 exits, 500²", 500, ScalingBenchmark::loseEach);
        printTimes("1,000 routes from a survey with 50,000 exit cells, 316²", 316, ScalingBenchmark::surveyRoutes);
        printTimes("a route past a slow fire of 500,000 cells, 950²", 950, ScalingBenchmark::wideFire);
        printTimes("a survey to an exit of 500,000 cells, 950²", 950, ScalingBenchmark::wideExit);
        printTimes(
                "an any-angle survey of noise, 1000²",
                1000,
                side -> anyAngle(BenchmarkMaps.load("noise:" + side + ":2")));
        printTimes("the same with one wall in 200 cells", 1000, side -> anyAngle(sparse(side)));
        printTimes("the same of open floor, to an exit along its whole diagonal", 1000, ScalingBenchmark::diagonalExit);
        printTimes("reading and routing a text map of 10⁶ × 1", 1000, ScalingBenchmark::tallText);
        System.out.printf("| an 8-way survey of one floor of 1000² | %s | |%n", measureMinMillis(tower(1)));
        System.out.printf(
                "| the same of 5 floors with 16 links, and of 50 with 196 | %s | %s |%n",
                measureMinMillis(tower(5)), measureMinMillis(tower(50)));

        System.out.printf(
                "| MiB that a router keeps after one thread, 950² | %s | %s |%n",
                measureRetainedMebibytes(950, 1), measureRetainedMebibytes(3000, 1));
        System.out.printf(
                "| the same after 16 threads at once | %s | %s |%n",
                measureRetainedMebibytes(950, 16), measureRetainedMebibytes(3000, 16));
    }

    private static void printTimes(String name, int side, IntFunction<Runnable> task) {
        System.out.printf(
                "| %s | %s | %s |%n",
                name, measureMinMillis(task.apply(side)), measureMinMillis(task.apply((int) (side * Math.sqrt(10)))));
    }

    private static String measureMinMillis(Runnable task) {
        long minNanos = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long started = System.nanoTime();
            task.run();
            minNanos = Math.min(minNanos, System.nanoTime() - started);
        }
        return BenchmarkRunner.round(minNanos / 1e6);
    }

    private static Runnable narrowExits(int side) {
        Grid grid = Grid.of(side, side, (row, col) -> row % 11 != 10 || col % 11 != 10);
        Scenario scenario = Scenario.of(Stream.concat(exits(side, 11, 10, 9).stream(), Stream.of(Exit.at(4, 4)))
                .toList());
        return () -> {
            Router router = Router.on(grid).withClearance(1);
            router.route(scenario, new Cell(2, 2));
            Access access = router.access(scenario);
            access.tooNarrow().forEach(exit -> access.nearestUsable(exit.cells().get(0)));
        };
    }

    private static Runnable loseEach(int side) {
        Scenario scenario = Scenario.of(exits(side, 50, 5, 5));
        return () -> Router.on(open(side)).survey(scenario).census().loseEach();
    }

    private static Runnable surveyRoutes(int side) {
        Survey survey = Router.on(open(side)).survey(Scenario.of(List.of(Exit.of(lowerHalf(side)), Exit.at(0, 0))));
        return () -> IntStream.range(0, side * side / 100).forEach(i -> survey.route(new Cell(side / 2 - 5, i % side)));
    }

    private static Runnable wideFire(int side) {
        Scenario scenario = Scenario.of(List.of(Exit.at(0, 9)))
                .withThreats(List.of(Threat.of(lowerHalf(side)).withSpeed(0.5)));
        return () -> Router.on(open(side)).route(scenario, new Cell(0, 0));
    }

    private static Runnable wideExit(int side) {
        return () -> Router.on(open(side), Moves.EIGHT).survey(Scenario.of(List.of(Exit.of(lowerHalf(side)))));
    }

    private static Runnable anyAngle(Grid grid) {
        Scenario scenario = BenchmarkQuery.generate(grid, 1, 1).get(0).scenario();
        return () -> Router.on(grid, Moves.ANY).survey(scenario);
    }

    private static Grid sparse(int side) {
        SplittableRandom random = new SplittableRandom(2);
        return Grid.of(side, side, (row, col) -> random.nextInt(200) > 0);
    }

    private static Runnable diagonalExit(int side) {
        Exit exit =
                Exit.of(IntStream.range(0, side).mapToObj(i -> new Cell(i, i)).toList());
        return () -> Router.on(open(side), Moves.ANY).survey(Scenario.of(List.of(exit)));
    }

    private static Runnable tallText(int side) {
        byte[] text = ("S\n" + ".\n".repeat(side * side - 2) + "E\n").getBytes(UTF_8);
        return () -> {
            Plan plan = Plan.read(Source.of(new ByteArrayInputStream(text), "tall"), new Settings());
            plan.router().route(plan.scenario(), plan.start().orElseThrow());
        };
    }

    private static Runnable tower(int floors) {
        Grid plan = BenchmarkMaps.load("rooms:1000:1");
        List<Cell> cells = BenchmarkQuery.generate(plan, 1, 5).get(0).exits();
        List<Link> links = new ArrayList<>();
        for (int top = 1001; top < floors * 1001; top += 1001) {
            for (Cell stair : cells.subList(1, 5)) {
                links.add(Link.of(
                        new Cell(top + stair.row(), stair.col()), new Cell(top - 1001 + stair.row(), stair.col()), 20));
            }
        }
        Router router = Router.on(
                Grid.of(floors * 1001 - 1, 1000, (row, col) -> plan.isOpen(row % 1001, col))
                        .withLinks(links),
                Moves.EIGHT);
        return () -> router.survey(Scenario.of(List.of(Exit.of(cells.subList(0, 1)))));
    }

    private static String measureRetainedMebibytes(int side, int threads) throws InterruptedException {
        long before = measureUsedHeap();
        Router router = Router.on(open(side), Moves.KING);
        Scenario scenario = Scenario.of(List.of(Exit.at(0, 0)))
                .withThreats(List.of(Threat.at(side / 2, side / 2).withSpeed(0.01)));
        List<Thread> all = Stream.generate(() -> new Thread(() -> router.route(scenario, new Cell(side - 1, side - 1))))
                .limit(threads)
                .toList();
        all.forEach(Thread::start);
        for (Thread thread : all) {
            thread.join();
        }
        try {
            return BenchmarkRunner.round((measureUsedHeap() - before) / 0x1p20);
        } finally {
            Reference.reachabilityFence(router);
        }
    }

    private static long measureUsedHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static Grid open(int side) {
        return Grid.of(side, side, (row, col) -> true);
    }

    private static List<Cell> lowerHalf(int side) {
        RunLengthCellList.Builder cells = new RunLengthCellList.Builder();
        IntStream.range(side / 2, side).forEach(row -> cells.add(row, 0, side));
        return cells.build();
    }

    private static List<Exit> exits(int side, int spacing, int firstRow, int firstCol) {
        List<Exit> exits = new ArrayList<>();
        for (int row = firstRow; row < side; row += spacing) {
            for (int col = firstCol; col < side - 1; col += spacing) {
                exits.add(Exit.at(row, col));
            }
        }
        return exits;
    }
}
