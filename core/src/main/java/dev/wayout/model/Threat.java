package dev.wayout.model;

import dev.wayout.internal.RangeChecks;
import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A pursuer, fire or flood. It holds its own cells from its delay on, and reaches any other at {@code delay +
 * distance / speed}. Only walls stop it: terrain does not slow it, and it needs no clearance.
 *
 * @param speed its speed, or empty for the runner's; at 0 it stays where it is
 * @param delay when it sets off; below 0 for a head start
 */
public record Threat(List<Cell> cells, OptionalDouble speed, double delay) {

    public Threat {
        cells = RunLengthCellList.copyNonEmpty(cells, "a threat");
        delay = RangeChecks.checkThreatDelay(delay);
        speed = speed.isPresent() ? OptionalDouble.of(RangeChecks.checkThreatSpeed(speed.getAsDouble())) : speed;
    }

    /** A threat on one cell that has the runner's speed and sets off when the runner does. */
    public static Threat at(int row, int col) {
        return of(List.of(new Cell(row, col)));
    }

    /** Like {@link #at}, on several cells. */
    public static Threat of(Collection<Cell> cells) {
        return new Threat(RunLengthCellList.copyNonEmpty(cells, "a threat"), OptionalDouble.empty(), 0);
    }

    public Threat withSpeed(double newSpeed) {
        return new Threat(cells, OptionalDouble.of(newSpeed), delay);
    }

    public Threat withDelay(double newDelay) {
        return new Threat(cells, speed, newDelay);
    }
}
