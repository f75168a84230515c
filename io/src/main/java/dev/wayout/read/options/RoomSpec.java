package dev.wayout.read.options;

import static dev.wayout.read.options.ScenarioFile.findField;

import dev.wayout.egress.Room;
import dev.wayout.read.input.ValueParser;
import dev.wayout.read.input.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An entry under {@code rooms}. Without a position, it refines rooms of a model or of a drawing. */
public record RoomSpec(
        String name,
        Optional<PositionSpec> at,
        Optional<String> use,
        Optional<Integer> occupants,
        Optional<Boolean> isProtected,
        Room.Behaviour behaviour,
        String location) {
    static List<RoomSpec> readAll(YamlNode rooms) {
        return rooms.isNull()
                ? List.of()
                : rooms.fields().entrySet().stream()
                        .map(room -> read(room.getKey(), room.getValue()))
                        .toList();
    }

    private static RoomSpec read(String name, YamlNode room) {
        Map<String, YamlNode> fields = room.isMapping()
                ? room.fields(List.of("at", "use", "occupants", "protected", "speed", "start-delay", "exit"))
                : Map.of("at", room);
        return new RoomSpec(
                name,
                Optional.ofNullable(fields.get("at")).map(ScenarioFile::readPosition),
                findField(fields, "use").map(use -> use.text().strip()),
                findField(fields, "occupants").map(count -> count.parseWith(RuleOptions::parseOccupants)),
                findField(fields, "protected").map(flag -> flag.parseWith(ValueParser::parseBoolean)),
                new Room.Behaviour(
                        findField(fields, "speed").map(Options.SPEED::read),
                        findField(fields, "start-delay").map(Options.START_DELAY::read),
                        findField(fields, "exit").map(exit -> exit.text().strip())),
                room.location());
    }

    /** Returns {@code attributes} with those that this entry gives in place of their own. */
    public Room.Attributes applyTo(Room.Attributes attributes) {
        return new Room.Attributes(
                use.orElse(attributes.use()),
                occupants.or(attributes::occupants),
                isProtected.orElse(attributes.isProtected()),
                behaviour.completeWith(attributes.behaviour()));
    }
}
