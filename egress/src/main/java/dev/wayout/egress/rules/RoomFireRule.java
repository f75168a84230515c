package dev.wayout.egress.rules;

import dev.wayout.Survey;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Room;
import dev.wayout.model.Cell;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A fire in any one room must catch no floor outside that room. */
final class RoomFireRule implements EgressRule {
    /** Returns the fire in each room, by decreasing area caught. */
    @Override
    public List<Finding.Fire> evaluate(CheckContext context) {
        return context.getRequirements().fires().entrySet().stream()
                .map(fire -> simulateFire(context.getSurvey(), fire.getKey(), fire.getValue()))
                .sorted(Comparator.comparingInt(Finding.Fire::area).reversed())
                .toList();
    }

    private static Finding.Fire simulateFire(Survey survey, Room room, Threat threat) {
        Scenario scenario = survey.scenario();
        Cell origin = threat.cells().getFirst();
        List<Threat> threats =
                Stream.concat(scenario.threats().stream(), Stream.of(threat)).toList();
        Survey withFire = survey.router().survey(scenario.withThreats(threats));
        int caughtInside = (int) room.listCells(survey.access()).stream()
                .filter(cell -> withFire.isCaught(cell.row(), cell.col()))
                .count();
        return new Finding.Fire(room.name(), withFire.census().caught() - caughtInside, origin);
    }
}
