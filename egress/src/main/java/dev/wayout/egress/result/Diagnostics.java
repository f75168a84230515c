package dev.wayout.egress.result;

import dev.wayout.Access;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Link;
import dev.wayout.model.Threat;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * The parts of a scenario that take no effect, which every {@link Result} reports. See {@link Access}.
 *
 * @param failedExits the names of the exits that the seeded draw closed; empty if there was no draw
 */
public record Diagnostics(
        Optional<List<String>> failedExits,
        List<NarrowExit> narrowExits,
        List<Link> narrowLinks,
        List<Cell> sealedThreats,
        int ignoredCellCount,
        boolean hasUnusableFloor) {
    /** An exit without a usable cell, and the usable cell nearest to its middle. */
    public record NarrowExit(Exit exit, Optional<Cell> nearestUsable) {}

    /** Computes the diagnostics. A threat whose first cell is in {@code relocatedOrigins} is never reported as sealed. */
    public static Diagnostics compute(
            Access access, Optional<List<String>> failedExits, Collection<Cell> relocatedOrigins) {
        return new Diagnostics(
                failedExits,
                access.tooNarrow().stream()
                        .filter(exit -> !access.scenario().isClosed(exit))
                        .map(exit -> new NarrowExit(
                                exit,
                                access.nearestUsable(
                                        exit.cells().get(exit.cells().size() / 2))))
                        .toList(),
                access.tooNarrowLinks(),
                access.sealedThreats().stream()
                        .filter(cell -> access.scenario().threats().stream()
                                .map(Threat::cells)
                                .noneMatch(
                                        cells -> relocatedOrigins.contains(cells.getFirst()) && cells.contains(cell)))
                        .toList(),
                access.ignored(),
                access.hasUnusableFloor());
    }
}
