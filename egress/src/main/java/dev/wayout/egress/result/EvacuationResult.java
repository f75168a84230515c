package dev.wayout.egress.result;

import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.egress.EvacuationSettings;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Requirements;
import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.flow.Evacuator;
import dev.wayout.egress.rules.Assessment;
import dev.wayout.egress.rules.CheckContext;
import dev.wayout.model.Cell;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The result of an evacuation query.
 *
 * @param survey the distances of the same scenario, without its threats
 * @param scenario the scenario at the occupants' speed
 * @param worst the run that is judged: that in which the fewest get out, and then the slowest
 * @param times the evacuation time of each run in which someone gets out, in ascending order
 * @param losses the worst run after the loss of each exit and named link, violating or not
 * @param findings what fails the evacuation
 */
public record EvacuationResult(
        Survey survey,
        Scenario scenario,
        EvacuationSettings settings,
        Evacuation worst,
        List<Double> times,
        List<Finding.SlowLoss> losses,
        List<Finding> findings,
        List<Finding> accepted,
        Diagnostics diagnostics)
        implements Result {

    /**
     * Runs and judges the evacuations of {@code scenario}.
     *
     * @param progress receives a description of each step
     * @throws IllegalArgumentException if the map lacks a scale, occupants or a width
     */
    public static EvacuationResult compute(
            Router router,
            Scenario scenario,
            Requirements requirements,
            EvacuationSettings settings,
            Diagnostics diagnostics,
            Consumer<String> progress) {
        if (router.grid().cellSize().isEmpty()) {
            throw new IllegalArgumentException("evacuate needs a scale; add --cell-size or --scale");
        }
        Scenario paced = scenario.withSpeed(Math.max(settings.speed().low(), 1e-3));
        CheckContext context = new CheckContext(router.survey(paced.withoutThreats()), requirements.withoutLimit());
        Runs runs = new Runs(context, settings, progress);
        List<Double> times = new ArrayList<>();
        Evacuation worst = runs.findWorst(
                context.getSurvey(), paced, "", run -> run.findTime().ifPresent(times::add));
        List<Finding.SlowLoss> losses = settings.losesEach() ? runs.loseEach(paced) : List.of();
        Map<Boolean, List<Finding>> byAcceptance = Stream.of(
                        listFailures(worst, requirements, settings).stream(),
                        Assessment.listPlanFindings(context).stream(),
                        losses.stream().filter(Finding.SlowLoss::isFailure))
                .<Finding>flatMap(findings -> findings)
                .collect(Collectors.partitioningBy(requirements::isAccepted));
        return new EvacuationResult(
                context.getSurvey(),
                paced,
                settings,
                worst,
                times.stream().sorted().toList(),
                losses,
                byAcceptance.getOrDefault(false, List.of()),
                byAcceptance.getOrDefault(true, List.of()),
                diagnostics);
    }

    private static List<Finding> listFailures(Evacuation run, Requirements requirements, EvacuationSettings settings) {
        List<Finding> findings = new ArrayList<>();
        Map<Finding.Kind, List<Cell>> stranded = new EnumMap<>(Finding.Kind.class);
        run.listCutOff()
                .forEach(cell -> stranded.computeIfAbsent(Finding.Kind.CUT_OFF, _ -> new ArrayList<>())
                        .add(cell));
        run.listCaught().stream()
                .sorted(Comparator.comparingDouble(Evacuation.Margin::aset))
                .forEach(position -> {
                    boolean isAfterEnd = requirements
                            .simulationEnd()
                            .filter(end -> position.aset() >= end.time() - 1e-3)
                            .isPresent();
                    stranded.computeIfAbsent(
                                    isAfterEnd ? Finding.Kind.SIMULATION_TOO_SHORT : Finding.Kind.CAUGHT,
                                    _ -> new ArrayList<>())
                            .add(position.cell());
                });
        stranded.forEach((kind, cells) -> findings.add(new Finding.Stranded(kind, cells.size(), cells.getFirst())));
        settings.timeLimit()
                .flatMap(limit -> run.findTime()
                        .filter(time -> time > limit + 1e-9)
                        .map(time -> new Finding.Overtime(time, limit)))
                .ifPresent(findings::add);
        return findings;
    }

    /** Returns the time that {@code share} of the runs do not exceed, by nearest rank; empty if nobody gets out. */
    public Optional<Double> findPercentile(double share) {
        return times.isEmpty()
                ? Optional.empty()
                : Optional.of(times.get(Math.max((int) Math.ceil(share * times.size() - 1e-9) - 1, 0)));
    }

    @Override
    public boolean isSuccess() {
        return findings.isEmpty();
    }

    private record Runs(CheckContext context, EvacuationSettings settings, Consumer<String> progress) {
        Evacuation findWorst(Survey plain, Scenario scenario, String suffix, Consumer<Evacuation> observer) {
            progress.accept("finding the narrowings" + suffix);
            Evacuator evacuator =
                    new Evacuator(plain, scenario, context.getRequirements(), context.getRoomCells(), settings);
            return IntStream.range(0, settings.runCount())
                    .mapToObj(index -> {
                        progress.accept("simulating run " + (index + 1) + " of " + settings.runCount() + suffix);
                        Evacuation run = evacuator.run(index);
                        observer.accept(run);
                        return run;
                    })
                    .max(Evacuation.BY_SEVERITY)
                    .orElseThrow();
        }

        List<Finding.SlowLoss> loseEach(Scenario scenario) {
            Stream<Finding.SlowLoss> exits = scenario.exits().stream()
                    .filter(exit -> !scenario.isClosed(exit))
                    .map(exit -> tryLoss(
                            exit.name(),
                            RunLengthCellList.middleOf(exit.cells()),
                            scenario.withClosed(List.of(exit.name()))));
            Set<String> tried = new HashSet<>(scenario.closedPassages());
            Stream<Finding.SlowLoss> links = context.getSurvey().router().grid().links().stream()
                    .filter(link -> !link.name().isEmpty() && tried.add(link.name()))
                    .map(link -> tryLoss(
                            link.name(),
                            link.from(),
                            scenario.withClosedPassages(
                                    Stream.concat(scenario.closedPassages().stream(), Stream.of(link.name()))
                                            .toList())));
            return Stream.concat(exits, links).toList();
        }

        private Finding.SlowLoss tryLoss(String name, Cell cell, Scenario afterLoss) {
            Evacuation run = findWorst(
                    context.getSurvey().router().survey(afterLoss.withoutThreats()),
                    afterLoss,
                    " without " + name,
                    _ -> {});
            return new Finding.SlowLoss(
                    name,
                    run.findTime(),
                    settings.timeLimit(),
                    run.listCaught().size(),
                    run.listCutOff().size(),
                    cell);
        }
    }
}
