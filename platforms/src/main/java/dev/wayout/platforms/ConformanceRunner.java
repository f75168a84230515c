package dev.wayout.platforms;

import dev.wayout.Failures;
import dev.wayout.Outcome;
import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Corners;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.puzzles.Puzzles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Runs every query type on seeded maps under every movement rule, and prints the results. */
public final class ConformanceRunner {
    private static final int MAP_COUNT = 48;

    private final List<String> lines = new ArrayList<>();
    private int state = 1;

    private ConformanceRunner() {}

    public static void main(String[] args) {
        computeResults().forEach(System.out::println);
    }

    static List<String> computeResults() {
        ConformanceRunner runner = new ConformanceRunner();
        for (int map = 0; map < MAP_COUNT; map++) {
            runner.runQueries(map);
        }
        runner.recordValue("maze", Puzzles.hedgeMaze(new String[][] {{".", "."}}, new Cell(0, 0)));
        runner.recordValue("alley", Puzzles.findExit(".B.A...B..T..A"));
        runner.lines.add(Puzzles.findExit(Map.of("B1", "left", "B2", "right"), "B2", 42));
        return runner.lines;
    }

    private void runQueries(int map) {
        Moves moves = List.of(Moves.values()).get(map % 4);
        int walls = 3 + nextInt(12);
        Grid base = Grid.of(
                9 + nextInt(20),
                9 + nextInt(80),
                (row, col) -> (map % 8 != 4 || row % 2 == 0 || col % 2 == 0) && nextInt(walls) > 0);
        Cell start = pickOpenCell(base);
        Grid grid = switch (map / 4 % 6) {
            case 1 -> base.withCosts((row, col) -> 1 + (row / 4 + col / 5) % 3).withCellSize(0.5);
            case 2 ->
                base.withLinks(List.of(new Link(pickOpenCell(base), pickOpenCell(base), 2, 1, true, false, "Stair")))
                        .withDoors(List.of(new Door("Door", List.of(pickOpenCell(base)), 3)));
            case 3 -> moves == Moves.ANY ? base : base.withoutSteps((row, col, heading) -> nextInt(9) == 0);
            default -> base;
        };
        Router router =
                Router.on(grid, moves).withCorners(List.of(Corners.values()).get(moves == Moves.ANY ? 0 : nextInt(3)));
        router = map / 4 % 6 == 4
                ? router.withSize(2)
                : map / 4 % 6 == 5 ? router.withClearance(0.6).withMinGap(1.5) : router;
        Scenario withoutThreats =
                Scenario.of(List.of(Exit.of(List.of(pickOpenCell(grid))), Exit.of(List.of(pickOpenCell(grid)))));
        Scenario withThreats = withoutThreats.withThreats(
                List.of(Threat.of(List.of(pickOpenCell(grid))).withSpeed(map % 3 == 0 ? 0.3 : 1)));
        Cell edited = pickOpenCell(grid);
        for (Router current : List.of(
                router,
                router.withGrid(grid.withCost(edited.row(), edited.col(), 2)).prepare())) {
            Survey survey = null;
            for (Scenario scenario : List.of(withoutThreats, withThreats)) {
                Outcome outcome = current.route(scenario, start);
                lines.add(map + " "
                        + (outcome instanceof Outcome.Escape escape
                                ? escape.exit().name()
                                        + escape.path()
                                        + escape.legs().size()
                                : ((Outcome.NoEscape) outcome).reason().name()));
                recordValue("margin", outcome instanceof Outcome.Escape escape ? escape.margin() : 0);
                recordValue("risk", current.risk(scenario, start).escapeProbability());
                recordValue("refuge", current.flee(scenario, start).until());
                recordValue("near", current.survey(scenario, 8).census().cutOff());
                survey = current.resurvey(scenario, survey);
                describe(survey);
            }
            lines.add(current.approach(start, new Cell(0, 0)).cell() + " " + grid.sees(start, edited)
                    + Failures.draw(withoutThreats, map));
        }
    }

    private void describe(Survey survey) {
        Grid grid = survey.router().grid();
        double[] distances = new double[grid.rows() * grid.cols()];
        byte[] steps = new byte[distances.length];
        survey.distances(distances);
        survey.steps(steps);
        recordValue(
                "distances", Arrays.stream(distances).filter(Double::isFinite).sum());
        recordValue("steps", Arrays.hashCode(steps));
        recordValue("caught", survey.census().caught());
        recordValue("pockets", survey.check(Check.within(20)).pockets().size());
        survey.census().loseEach().forEach(loss -> recordValue("loss", loss.newlyCutOff() + loss.newlyCaught()));
    }

    /** Records {@code value} in millionths, because platforms format doubles differently. */
    private void recordValue(String label, double value) {
        lines.add(label + " " + (Double.isInfinite(value) ? "infinite" : Long.toString(Math.round(value * 1e6))));
    }

    private Cell pickOpenCell(Grid grid) {
        return grid.nearestOpen(new Cell(nextInt(grid.rows()), nextInt(grid.cols())))
                .orElseThrow();
    }

    /** A linear congruential generator, because the platforms' generators differ. */
    private int nextInt(int bound) {
        state = state * 1_103_515_245 + 12_345;
        return (state >>> 12) % bound;
    }
}
