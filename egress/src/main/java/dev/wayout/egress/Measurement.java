package dev.wayout.egress;

import dev.wayout.model.Cell;
import java.util.List;

/**
 * One line of a check: what a rule requires, and what the building provides.
 *
 * @param subject the room, the floor or the openings that were measured; empty text for the one floor of a plan
 * @param provided infinite for a distance if there is no route
 * @param clause the user's text to cite; it may be empty
 * @param rooms the names of the rooms that fail with it; for a line that passes, those that it concerns
 */
public record Measurement(
        Rule rule,
        String subject,
        double required,
        double provided,
        boolean passed,
        String clause,
        Cell cell,
        List<String> rooms,
        Basis basis) {
    /** Returns a copy that concerns {@code newRooms}. */
    public Measurement withRooms(List<String> newRooms) {
        return new Measurement(rule, subject, required, provided, passed, clause, cell, newRooms, basis);
    }

    /** What {@code required} and {@code provided} are, and what they follow from. */
    public sealed interface Basis {}

    /** They are the greatest distance allowed, and the greatest found. */
    public record Distance() implements Basis {}

    /** They are the least clear width allowed, and that of an opening which some floor needs. */
    public record Opening() implements Basis {}

    /**
     * They are the total clear width that {@code occupants} need, and that of a cut which they must all cross.
     *
     * @param lost the door, link or exit that is assumed lost; it may be empty text
     */
    public record Load(double occupants, String lost) implements Basis {}

    /** They are the most occupants that the loss of the subject may cut off, and those that it does. */
    public record Isolation() implements Basis {}

    /** They are numbers of ways out, for {@code occupants} where {@code maxOccupants} may have only one. */
    public record WayCount(int occupants, int maxOccupants) implements Basis {}

    /** They are distances between two ways out of a space with this {@code diagonal}. */
    public record Separation(double diagonal) implements Basis {}
}
