package dev.wayout.egress;

import dev.wayout.model.Check;
import dev.wayout.model.HazardMap;
import dev.wayout.model.Threat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * The parameters of the rules of a check.
 *
 * @param check the greatest limit of any floor, and the areas of {@code planFindings} as undecided
 * @param widths called only by the rules that need them
 * @param planFindings the findings that follow from the plan alone, accepted ones included
 * @param lossLimit the limit after the loss of each exit or link, which may be infinite; empty if losses are not evaluated
 * @param fires for each room in which a fire is simulated, its threat; its first cell lies in the room
 * @param simulationEnd present if some floor is untenable only because a fire simulation ends
 * @param swingCounter counts the doors that reading the pictures as drawings would open; called only if there are pockets
 */
public record Requirements(
        Check check,
        RuleSet rules,
        List<Room> rooms,
        Supplier<Widths> widths,
        List<Finding> planFindings,
        OptionalDouble lossLimit,
        Map<Room, Threat> fires,
        Optional<SimulationEnd> simulationEnd,
        List<Acceptance> acceptances,
        IntSupplier swingCounter) {
    /** The time at which a fire simulation ends, and the hazard without the cells that are untenable only at that time. */
    public record SimulationEnd(double time, HazardMap hazardWithoutEnd) {}

    /** Returns a copy whose check accounts for all floor, but at any distance. */
    public Requirements withoutLimit() {
        return new Requirements(
                check.withLimit(Double.POSITIVE_INFINITY),
                rules,
                rooms,
                widths,
                planFindings,
                lossLimit,
                fires,
                simulationEnd,
                acceptances,
                swingCounter);
    }

    public boolean isAccepted(Finding finding) {
        return acceptances.stream().anyMatch(acceptance -> acceptance.matches(finding));
    }

    /** Returns true if there is a limit or another rule, without which there is no verdict. */
    public boolean isCheck() {
        return Double.isFinite(check.limit()) || rules.exceedsGeneralLimit();
    }
}
