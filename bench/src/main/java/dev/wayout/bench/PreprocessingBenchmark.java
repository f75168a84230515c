package dev.wayout.bench;

import dev.wayout.Router;
import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The cost of {@code prepare()}: the lower of two times, and the retained heap with one thread's search state. */
final class PreprocessingBenchmark {
    private record Cost(double millis, double bytesPerCell) {}

    private PreprocessingBenchmark() {}

    static void print(List<String> maps) {
        BenchmarkRunner.printHeading("Preparation and memory", "", maps, "most");
        print("4-way", maps, grid -> Router.on(grid, Moves.FOUR));
        print("8-way", maps, grid -> Router.on(grid, Moves.EIGHT));
        print("any-angle", maps, grid -> Router.on(grid, Moves.ANY));
        print("8-way over terrain", maps, grid -> Router.on(BenchmarkMaps.withTerrainPatches(grid), Moves.EIGHT));
    }

    private static void print(String name, List<String> maps, Function<Grid, Router> factory) {
        double[] millis = new double[maps.size()];
        double[] bytes = new double[maps.size()];
        for (int map = 0; map < maps.size(); map++) {
            Grid grid = BenchmarkMaps.load(maps.get(map));
            Cost first = measure(factory.apply(grid));
            Cost second = measure(factory.apply(grid));
            millis[map] = Math.min(first.millis, second.millis);
            bytes[map] = second.bytesPerCell;
        }
        BenchmarkRunner.printRow(
                name + ", ms",
                millis,
                BenchmarkRunner.round(Arrays.stream(millis).max().orElseThrow()));
        BenchmarkRunner.printRow(
                "bytes a cell",
                bytes,
                BenchmarkRunner.round(Arrays.stream(bytes).max().orElseThrow()));
    }

    private static Cost measure(Router router) {
        BenchmarkQuery query = BenchmarkQuery.generate(router.grid(), 1, 1).getFirst();
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        long before = memory.getHeapMemoryUsage().getUsed();
        long started = System.nanoTime();
        router.prepare();
        double millis = (System.nanoTime() - started) / 1e6;
        double bytes;
        try {
            WayoutSolvers.route(router, query);
            memory.gc();
            bytes = memory.getHeapMemoryUsage().getUsed() - before;
        } finally {
            Reference.reachabilityFence(router);
        }

        return new Cost(millis, bytes / router.grid().rows() / router.grid().cols());
    }
}
