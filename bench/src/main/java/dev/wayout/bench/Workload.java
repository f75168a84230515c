package dev.wayout.bench;

import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver;
import dev.wayout.model.Grid;
import java.util.List;
import java.util.function.Function;

/**
 * One table of the report: the same queries for each solver, compared with the first solver.
 *
 * @param maps its own maps, or none for those of the run
 */
record Workload(
        String name,
        AgreementMode agreementMode,
        int queryCount,
        int exitCount,
        List<String> maps,
        List<NamedSolver> namedSolvers) {

    /** What the solvers must agree on before they are timed. */
    enum AgreementMode {
        LENGTH,
        EVERY_CELL,
        /** The solvers compute different things. */
        NONE
    }

    record NamedSolver(String name, int threads, Function<Grid, Solver> prepare) {
        NamedSolver(String name, Function<Grid, Solver> prepare) {
            this(name, 1, prepare);
        }
    }

    Workload(String name, AgreementMode agreementMode, int queryCount, int exitCount, NamedSolver... namedSolvers) {
        this(name, agreementMode, queryCount, exitCount, List.of(), List.of(namedSolvers));
    }

    Workload withMaps(String... ownMaps) {
        return new Workload(name, agreementMode, queryCount, exitCount, List.of(ownMaps), namedSolvers);
    }

    /** Throws unless all solvers match the first, within a tolerance for peers that sum in single precision. */
    void checkAgreement(Grid grid, int maxQueries) {
        if (agreementMode == AgreementMode.NONE) {
            return;
        }
        List<Solver> solvers = namedSolvers.stream()
                .map(namedSolver -> namedSolver.prepare().apply(grid))
                .toList();
        int cells = agreementMode == AgreementMode.LENGTH ? 1 : grid.rows() * grid.cols();
        for (BenchmarkQuery query :
                BenchmarkQuery.generate(grid, queryCount, exitCount).subList(0, Math.min(queryCount, maxQueries))) {
            Solver.Result first = solvers.get(0).solve(query);
            for (int i = 1; i < solvers.size(); i++) {
                Solver.Result other = solvers.get(i).solve(query);
                for (int cell = 0; cell < cells; cell++) {
                    double expected = first.at(cell / grid.cols(), cell % grid.cols());
                    double actual = other.at(cell / grid.cols(), cell % grid.cols());
                    if (expected != actual && !(Math.abs(expected - actual) <= 1e-4 * Math.min(expected, actual))) {
                        throw new IllegalStateException("%s: %s gives %s, not %s, for %s"
                                .formatted(name, namedSolvers.get(i).name(), actual, expected, query));
                    }
                }
            }
        }
    }
}
