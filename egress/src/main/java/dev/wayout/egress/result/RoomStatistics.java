package dev.wayout.egress.result;

import dev.wayout.Census.Farthest;
import dev.wayout.Survey;
import dev.wayout.Verdict;
import dev.wayout.egress.Room;
import dev.wayout.egress.rules.CheckContext;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * A survey aggregated over one room.
 *
 * @param cells its floor, in reading order
 * @param area in the grid's units; it includes furniture in a model, and wherever occupants follow from it
 * @param farthest empty if no cell of the room reaches an exit
 * @param leaveBy the minimum over the cells that reach an exit; negative infinity if none does
 * @param commonPath the longest; empty if it is not checked
 * @param passed empty if nothing is checked, the room is ignored or has no floor, or it would pass while the plan has undecided areas
 */
public record RoomStatistics(
        Room room,
        List<Cell> cells,
        double area,
        Optional<Farthest> farthest,
        double leaveBy,
        Optional<Integer> occupants,
        Optional<Double> commonPath,
        Optional<Boolean> passed) {

    public String name() {
        return room.name();
    }

    /** @param failingRooms the names of the rooms that fail a rule besides the travel distance */
    static RoomStatistics compute(
            CheckContext context,
            Room room,
            List<Cell> cells,
            double area,
            Optional<Double> commonPath,
            Set<String> failingRooms) {
        Survey survey = context.getSurvey();
        Survey travel = context.getTravelSurvey();
        Cell farthest = null;
        double maxDistance = Double.NEGATIVE_INFINITY;
        double leaveBy = Double.POSITIVE_INFINITY;
        for (Cell cell : cells) {
            double distance = travel.distance(cell.row(), cell.col());
            if (Double.isFinite(distance)) {
                farthest = distance > maxDistance ? cell : farthest;
                maxDistance = Math.max(maxDistance, distance);
                leaveBy = survey.scenario().isThreatened()
                        ? Math.min(leaveBy, survey.leaveBy(cell.row(), cell.col()))
                        : leaveBy;
            }
        }
        boolean isReachable = farthest != null;
        boolean isJudged = room.cell()
                .filter(cell -> !survey.access().isIgnored(cell.row(), cell.col()))
                .isPresent();

        return new RoomStatistics(
                room,
                cells,
                area,
                farthest != null
                        ? Optional.of(new Farthest(
                                farthest,
                                maxDistance,
                                Objects.requireNonNull(travel.exit(farthest.row(), farthest.col()))))
                        : Optional.empty(),
                isReachable ? leaveBy : Double.NEGATIVE_INFINITY,
                room.countOccupants(area, context.getRules()).filter(_ -> isJudged),
                commonPath,
                !isJudged || !context.getRequirements().isCheck()
                        ? Optional.empty()
                        : isReachable && !failingRooms.contains(room.name())
                                ? checkCells(context, cells)
                                : Optional.of(false));
    }

    private static Optional<Boolean> checkCells(CheckContext context, List<Cell> cells) {
        Survey survey = context.getSurvey();
        Check check = context.getRequirements().check();
        Verdict verdict = context.getTravelSurvey().check(check);
        boolean isCaughtBeyondDoor = !survey.equals(context.getTravelSurvey())
                && survey.scenario().isThreatened()
                && cells.stream().anyMatch(cell -> survey.isCaught(cell.row(), cell.col()));
        if (isCaughtBeyondDoor
                || (!verdict.passed() && cells.stream().anyMatch(cell -> verdict.fails(cell.row(), cell.col())))) {
            return Optional.of(false);
        }
        return check.undecided().isEmpty() && verdict.failingObstacles().isEmpty()
                ? Optional.of(true)
                : Optional.empty();
    }
}
