package dev.wayout.bench.solver;

import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A start, exits and eight threats, as cells. Conversion to each solver's own types is part of the measured time. */
public record BenchmarkQuery(Cell start, List<Cell> exits, List<Cell> threats) {

    /** Seeded queries within the largest region, so that each has an answer. */
    public static List<BenchmarkQuery> generate(Grid grid, int count, int exits) {
        Cell inLargest = Router.on(grid)
                .survey(Scenario.of(List.of()))
                .census()
                .cutOffRegions()
                .get(0)
                .cell();
        Survey reach = Router.on(grid).survey(Scenario.of(List.of(Exit.of(List.of(inLargest)))));
        SplittableRandom random = new SplittableRandom(count);
        Supplier<Cell> any =
                () -> Stream.generate(() -> new Cell(random.nextInt(grid.rows()), random.nextInt(grid.cols())))
                        .filter(cell -> Double.isFinite(reach.distance(cell.row(), cell.col())))
                        .findFirst()
                        .orElseThrow();
        return Stream.generate(() -> new BenchmarkQuery(
                        any.get(),
                        Stream.generate(any).limit(exits).toList(),
                        Stream.generate(any).limit(8).toList()))
                .limit(count)
                .toList();
    }

    public Scenario scenario() {
        Exit[] each = new Exit[exits.size()];
        for (int i = 0; i < each.length; i++) {
            each[i] = Exit.at(exits.get(i).row(), exits.get(i).col());
        }
        return Scenario.of(List.of(each));
    }

    public Scenario scenario(double threatSpeed) {
        return scenario().withThreats(List.of(Threat.of(threats).withSpeed(threatSpeed)));
    }
}
