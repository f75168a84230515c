package dev.wayout.building;

import java.util.OptionalDouble;

/**
 * A stair, a ramp or any other connection between two locations. Its properties are those of a {@link dev.wayout.model.Link}.
 *
 * @param clearWidth present if a model or the user gives it
 * @param flow the persons a second, if it is no stair
 * @param source where it was defined, for error messages
 */
public record Stair(
        String name,
        Location from,
        Location to,
        double length,
        OptionalDouble clearWidth,
        OptionalDouble flow,
        double cost,
        boolean isOneWay,
        boolean isRunnerOnly,
        String source) {}
