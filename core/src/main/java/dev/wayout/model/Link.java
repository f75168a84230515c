package dev.wayout.model;

import dev.wayout.internal.RangeChecks;

/**
 * Joins two cells: stairs, a lift, a teleporter or a drop. It counts {@code length × cost} for the runner, and {@code
 * length} for threats.
 *
 * @param length in the grid's units; it may be 0
 * @param isOneWay whether the runner may take it only from {@code from} to {@code to}. Smoke climbs any stair, so it
 *     binds threats only on a grid of their own.
 * @param name empty if it has none. Links may share one, and are then closed or lost together.
 */
public record Link(
        Cell from, Cell to, double length, double cost, boolean isOneWay, boolean isRunnerOnly, String name) {
    public Link {
        length = RangeChecks.checkRange(0, Grid.MAX_CELLS, length, "a link's length");
        cost = RangeChecks.checkRange(1, Grid.MAX_COST, cost, "a link's cost");
        if (from.equals(to)) {
            throw new PlaceException("a link must join two cells, but both its ends are at ", from);
        }
    }

    /** A link that goes both ways at a cost of 1. */
    public static Link of(Cell from, Cell to, double length) {
        return new Link(from, to, length, 1, false, false, "");
    }

    public Link oneWay() {
        return new Link(from, to, length, cost, true, isRunnerOnly, name);
    }

    /** A copy that threats cannot use. */
    public Link runnerOnly() {
        return new Link(from, to, length, cost, isOneWay, true, name);
    }

    public Link withCost(double newCost) {
        return new Link(from, to, length, newCost, isOneWay, isRunnerOnly, name);
    }

    public Link named(String newName) {
        return new Link(from, to, length, cost, isOneWay, isRunnerOnly, newName);
    }
}
