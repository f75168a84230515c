package dev.wayout.egress.result;

import dev.wayout.Census;
import dev.wayout.Survey;
import dev.wayout.Verdict;
import dev.wayout.egress.CommonPath;
import dev.wayout.egress.Requirements;
import dev.wayout.egress.Rule;
import dev.wayout.egress.rules.Assessment;
import dev.wayout.egress.rules.CheckContext;
import dev.wayout.model.Check;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/**
 * The result of a survey query.
 *
 * @param travelSurvey the survey of travel distances: {@code survey} itself, unless protected rooms end them
 * @param verdict that of {@code travelSurvey}; present if it is a check, or excuses pockets
 * @param servedCellCounts for each exit name, the number of cells to which that exit is the nearest
 * @param cutOffRegions by decreasing size, as are {@code caughtRegions}
 * @param commonPaths the longest of each floor; empty if the common path is not checked
 * @param exitLoads for each exit name, the occupants to whom it is the nearest; empty unless a rule was given and all are known
 * @param ineffectiveRooms the names of the protected rooms whose way out passes other floor
 */
public record SurveyResult(
        Survey survey,
        Survey travelSurvey,
        Requirements requirements,
        Optional<Verdict> verdict,
        Assessment assessment,
        Map<String, Integer> servedCellCounts,
        List<Census.Region> cutOffRegions,
        List<Census.Region> caughtRegions,
        List<RoomStatistics> rooms,
        List<CommonPath> commonPaths,
        Map<String, Integer> exitLoads,
        List<String> ineffectiveRooms,
        Diagnostics diagnostics)
        implements Result {
    /** Aggregates and assesses {@code survey}. */
    public static SurveyResult compute(Survey survey, Requirements requirements, Diagnostics diagnostics) {
        // The first call of exit() labels every cell, which runs in parallel with the census.
        CompletableFuture<Void> labelling = CompletableFuture.runAsync(() -> survey.exit(0, 0));
        Census census = survey.census();
        CheckContext context = new CheckContext(survey, requirements);
        Assessment assessment = Assessment.evaluate(context);
        Optional<Verdict> verdict = Optional.of(requirements.check())
                .filter(check -> requirements.isCheck() || check.excusesPockets())
                .map(context.getTravelSurvey()::check);
        boolean hasCommonPath = requirements.rules().has(Rule.COMMON_PATH);
        Map<String, Double> commonPaths = hasCommonPath ? context.mapCommonPathsByRoom() : Map.of();
        Map<String, Double> areas = context.mapLoadedAreas();
        Set<String> failingRooms = assessment.checks().stream()
                .filter(line -> !line.passed())
                .flatMap(line -> line.rooms().stream())
                .collect(Collectors.toSet());
        // A failure, such as an OutOfMemoryError, recurs on this thread without a CompletionException around it.
        labelling.exceptionally(_ -> null).join();
        return new SurveyResult(
                survey,
                context.getTravelSurvey(),
                requirements,
                verdict,
                assessment,
                census.serves(),
                census.cutOffRegions(),
                census.caughtRegions(),
                context.getRoomCells().entrySet().stream()
                        .map(room -> RoomStatistics.compute(
                                context,
                                room.getKey(),
                                room.getValue(),
                                areas.getOrDefault(
                                        room.getKey().name(),
                                        room.getKey()
                                                .computeArea(
                                                        room.getValue(),
                                                        survey.router().grid())),
                                Optional.ofNullable(
                                        commonPaths.get(room.getKey().name())),
                                failingRooms))
                        .toList(),
                hasCommonPath ? context.listCommonPaths() : List.of(),
                context.countOccupantsByExit(),
                context.listIneffectiveRooms(),
                diagnostics);
    }

    /** Returns the longest common path of all; empty if it is not checked. */
    public Optional<CommonPath> findCommonPath() {
        return commonPaths.stream().max(Comparator.comparingDouble(CommonPath::distance));
    }

    /** Returns the check that applies to {@code survey}. It has no limit if that applies only up to protected rooms. */
    public Check getWholeRouteCheck() {
        return survey.equals(travelSurvey)
                ? requirements.check()
                : requirements.check().withLimit(Double.POSITIVE_INFINITY);
    }

    /** Returns each group of given rooms that no door separates, and that are therefore one and the same floor. */
    public List<List<String>> findSharedRooms() {
        return rooms.stream()
                .filter(room -> room.room().extent().isEmpty())
                .collect(Collectors.groupingBy(
                        room -> room.cells().getFirst(),
                        LinkedHashMap::new,
                        Collectors.mapping(RoomStatistics::name, Collectors.toList())))
                .values()
                .stream()
                .filter(names -> names.size() > 1)
                .toList();
    }

    @Override
    public boolean isSuccess() {
        return !requirements.isCheck() || assessment.passed();
    }
}
