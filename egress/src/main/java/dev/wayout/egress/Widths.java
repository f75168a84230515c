package dev.wayout.egress;

import dev.wayout.model.Link;
import java.util.Map;
import java.util.Optional;

/**
 * The widths of a plan's openings, in metres. One that is neither given nor measurable is absent.
 *
 * @param doors by name, as are {@code exits}
 * @param exitsByDoor for the name of each door that is an exit, that of the exit
 */
public record Widths(
        Map<String, Width> doors, Map<String, Width> exits, Map<Link, Double> links, Map<String, String> exitsByDoor) {
    /** No widths. */
    public static final Widths NONE = new Widths(Map.of(), Map.of(), Map.of(), Map.of());

    /** The width of an opening, and what is left of it for people. */
    public record Width(double width, double clearWidth) {}

    public Optional<Width> findDoor(String name) {
        return Optional.ofNullable(doors.get(name));
    }

    public Optional<Width> findExit(String name) {
        return Optional.ofNullable(exits.get(name));
    }

    /** Returns the clear width of {@code link}. */
    public Optional<Double> findLink(Link link) {
        return Optional.ofNullable(links.get(link));
    }
}
