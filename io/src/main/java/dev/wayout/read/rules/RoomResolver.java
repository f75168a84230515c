package dev.wayout.read.rules;

import dev.wayout.egress.Room;
import dev.wayout.egress.RuleSet;
import dev.wayout.model.Exit;
import dev.wayout.read.input.Glob;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.YamlNode;
import dev.wayout.read.options.RoomSpec;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives rooms the attributes under {@code rooms}. A key selects the room of that name, or else those whose name or label it matches. */
public final class RoomResolver {
    private RoomResolver() {}

    /**
     * Returns {@code rooms} with their attributes. Patterns apply in order, and then the entries that name one room.
     *
     * @throws InvalidInputException if a key selects no room, or a room without floor is given occupants
     */
    public static List<Room> applySpecs(Map<String, Room> rooms, List<RoomSpec> specs) {
        Map<String, Room> refined = new LinkedHashMap<>(rooms);
        for (RoomSpec spec : specs.stream()
                .sorted(Comparator.comparing(each -> rooms.containsKey(each.name())))
                .toList()) {
            List<Room> selected = rooms.containsKey(spec.name())
                    ? List.of(Objects.requireNonNull(refined.get(spec.name())))
                    : refined.values().stream()
                            .filter(room -> matches(spec.name(), room))
                            .toList();
            if (selected.isEmpty()) {
                throw new InvalidInputException(
                        spec.location(),
                        "the map has no room named " + InvalidInputException.quote(spec.name())
                                + "; to add one, give its position under at");
            }
            if (spec.occupants().orElse(0) > 0
                    && selected.stream().allMatch(room -> room.cell().isEmpty())) {
                throw new InvalidInputException(
                        spec.location(), "this room has no floor that is judged, so it can have no occupants");
            }
            selected.forEach(room -> refined.put(room.name(), room.withAttributes(spec.applyTo(room.attributes()))));
        }
        return List.copyOf(refined.values());
    }

    /** Rejects a use that has no rules, but nearly has the spelling of one that does. */
    public static void checkUses(List<RoomSpec> specs, RuleSet rules) {
        List<String> known = Stream.concat(rules.uses().keySet().stream(), Stream.of("corridor"))
                .toList();
        for (RoomSpec spec : specs) {
            String use = spec.use().orElse("").toLowerCase(Locale.ROOT);
            known.stream()
                    .filter(other -> !known.contains(use)
                            && YamlNode.computeEditDistance(use, other) <= Math.min(2, other.length() / 4))
                    .findFirst()
                    .ifPresent(other -> {
                        throw new InvalidInputException(
                                spec.location(),
                                "no rule is for the use " + InvalidInputException.quote(use) + "; did you mean "
                                        + InvalidInputException.quote(other) + "? If not, list it under uses");
                    });
        }
    }

    /** Checks that each exit that a room is told to use is one of {@code exits}. */
    public static void checkExits(List<RoomSpec> specs, List<Exit> exits) {
        List<String> names = exits.stream().map(Exit::name).toList();
        specs.forEach(spec -> spec.behaviour()
                .exit()
                .filter(name -> !names.contains(name))
                .ifPresent(name -> {
                    throw new InvalidInputException(
                            spec.location(),
                            "no exit is named " + InvalidInputException.quote(name) + "; the exits are: "
                                    + names.stream().limit(20).collect(Collectors.joining(", ")));
                }));
    }

    private static boolean matches(String pattern, Room room) {
        return Glob.matches(pattern, room.name())
                || room.extent()
                        .filter(extent -> Glob.matches(pattern, extent.label()))
                        .isPresent();
    }
}
