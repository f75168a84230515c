package dev.wayout.bench;

import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver;
import dev.wayout.model.Grid;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Times one solver on one map in its own JVM. One operation runs all queries, so every solver gets the same input. */
@State(Scope.Benchmark)
public class SolverBenchmark {

    @Param("0")
    public int workloadIndex;

    @Param("0")
    public int solverIndex;

    @Param("rooms:256:1")
    public String map;

    private Solver solver;
    private List<BenchmarkQuery> queries;

    @Setup
    public void prepare() {
        Workload chosen = Workloads.ALL.get(workloadIndex);
        Grid grid = BenchmarkMaps.load(map);
        queries = BenchmarkQuery.generate(grid, chosen.queryCount(), chosen.exitCount());
        solver = chosen.namedSolvers().get(solverIndex).prepare().apply(grid);
    }

    @Benchmark
    public void solveAll(Blackhole sink) {
        for (BenchmarkQuery query : queries) {
            sink.consume(solver.solve(query));
        }
    }
}
