package dev.wayout.read.layer;

import dev.wayout.read.input.Glob;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.ValueParser;
import java.util.List;
import java.util.Optional;

/**
 * Gives a role to the layers whose names match a pattern.
 *
 * @param pattern a glob in any letter case, in which {@code *} matches any text and {@code ?} one character
 */
public record LayerRule(String pattern, Role role) {

    /** Parses {@code PATTERN=ROLE}. The pattern may contain equals signs. */
    public static LayerRule parse(String text) {
        int equals = text.lastIndexOf('=');
        if (equals <= 0) {
            throw new IllegalArgumentException(
                    InvalidInputException.quote(text) + " is not PATTERN=ROLE, as in A-FURN=hide");
        }
        return parse(text.substring(0, equals), text.substring(equals + 1));
    }

    /** Parses a role's {@link Role#key}. */
    public static LayerRule parse(String pattern, String role) {
        return new LayerRule(
                pattern.strip(),
                List.of(Role.WALL, Role.DOOR, Role.HIDE).get(ValueParser.parseChoice(role, "wall", "door", "hide")));
    }

    /** Returns the role of the last rule that matches any of {@code layerNames}. */
    public static Optional<Role> findRole(List<LayerRule> rules, List<String> layerNames) {
        return rules.reversed().stream()
                .filter(rule -> layerNames.stream().anyMatch(rule::matches))
                .map(LayerRule::role)
                .findFirst();
    }

    public boolean matches(String layerName) {
        return Glob.matches(pattern, layerName);
    }
}
