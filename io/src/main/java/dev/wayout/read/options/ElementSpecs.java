package dev.wayout.read.options;

import static dev.wayout.read.options.ScenarioFile.findField;

import dev.wayout.internal.RangeChecks;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.ValueParser;
import dev.wayout.read.input.YamlNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The elements that options describe, before they are resolved against a map. */
public final class ElementSpecs {
    private ElementSpecs() {}

    private static Optional<Double> readClearWidth(Map<String, YamlNode> fields) {
        return findField(fields, "clear-width").map(width -> width.parseWith(RuleOptions::parseOpeningWidth));
    }

    /** {@code target} is an area or the name of a door. Without one, it is the gaps in the border. */
    public record ExitSpec(
            Optional<Reference> target,
            String location,
            Optional<String> name,
            Optional<String> directions,
            Optional<Double> failure,
            Optional<Double> clearWidth) {
        /** The name is all before the last equals sign, so it may have some of its own. */
        static ExitSpec parse(String text, String location) {
            int equals = text.lastIndexOf('=');
            String areaText = text.substring(equals + 1);
            Optional<String> name = equals < 0
                    ? Optional.empty()
                    : Optional.of(text.substring(0, equals).strip());
            return new ExitSpec(
                    isEdge(areaText) ? Optional.empty() : Optional.of(Reference.parse(areaText, location)),
                    location,
                    name,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty());
        }

        static ExitSpec read(YamlNode exit) {
            Map<String, YamlNode> fields = AreaSpec.readFields(exit, "name", "directions", "failure", "clear-width");
            YamlNode at = fields.getOrDefault("at", exit);
            return new ExitSpec(
                    at.isScalar() && isEdge(at.text()) ? Optional.empty() : Optional.of(readTarget(exit, fields)),
                    exit.location(),
                    findField(fields, "name").map(YamlNode::text),
                    findField(fields, "directions").map(text -> text.text().strip()),
                    findField(fields, "failure").map(Options.FAILURE::read),
                    readClearWidth(fields));
        }

        /** An exit with a name and no area is the door of that name. */
        private static Reference readTarget(YamlNode exit, Map<String, YamlNode> fields) {
            YamlNode at = fields.getOrDefault("at", fields.getOrDefault("name", exit));
            if (at.isScalar() && Stream.of("to", "along", "width", "polygon").noneMatch(fields::containsKey)) {
                return Reference.parse(at.text(), at.location());
            }
            return Reference.of(AreaSpec.read(exit, fields), exit.location());
        }

        private static boolean isEdge(String text) {
            return text.strip().equalsIgnoreCase("edge");
        }
    }

    public record ThreatSpec(AreaSpec area, Optional<Double> speed, Optional<Double> delay) {
        static ThreatSpec parse(String text, String location) {
            return new ThreatSpec(AreaSpec.parse(text, location), Optional.empty(), Optional.empty());
        }

        static ThreatSpec read(YamlNode threat) {
            Map<String, YamlNode> fields = AreaSpec.readFields(threat, "speed", "delay");
            return new ThreatSpec(
                    AreaSpec.read(threat, fields),
                    findField(fields, "speed").map(Options.THREAT_SPEED::read),
                    findField(fields, "delay").map(Options.THREAT_DELAY::read));
        }
    }

    public record DoorSpec(AreaSpec area, Optional<String> name, Optional<Double> holds, Optional<Double> clearWidth) {
        static DoorSpec read(YamlNode door) {
            Map<String, YamlNode> fields = AreaSpec.readFields(door, "name", "holds", "clear-width");
            return new DoorSpec(
                    AreaSpec.read(door, fields),
                    findField(fields, "name").map(YamlNode::text),
                    findField(fields, "holds").map(Options.DOOR_HOLDS::read),
                    readClearWidth(fields));
        }
    }

    public record LinkSpec(
            PositionSpec from,
            PositionSpec to,
            LengthSpec length,
            Optional<Double> clearWidth,
            Optional<Double> flow,
            double cost,
            boolean oneWay,
            boolean runnerOnly,
            String name,
            String location) {
        static LinkSpec read(YamlNode link) {
            Map<String, YamlNode> fields = link.fields(
                    List.of("name", "from", "to", "length", "clear-width", "flow", "cost", "one-way", "runner-only"));
            return new LinkSpec(
                    ScenarioFile.readPosition(link.get("from")),
                    ScenarioFile.readPosition(link.get("to")),
                    link.get("length").parseWith(LengthSpec::parse),
                    readClearWidth(fields),
                    findField(fields, "flow")
                            .map(flow -> flow.parseWith(text -> RangeChecks.checkRange(
                                    0.001, 1000, ValueParser.parseNumber(text), "the flow in persons a second"))),
                    findField(fields, "cost")
                            .map(cost -> cost.parseWith(ValueParser::parseNumber))
                            .orElse(1.0),
                    readFlag(fields, "one-way"),
                    readFlag(fields, "runner-only"),
                    findField(fields, "name").map(YamlNode::text).orElse(""),
                    link.location());
        }

        private static boolean readFlag(Map<String, YamlNode> fields, String key) {
            return findField(fields, key)
                    .map(flag -> flag.parseWith(ValueParser::parseBoolean))
                    .orElse(false);
        }
    }

    /** Something to ignore, to close or to make an exit: by its name if the text is one, and otherwise by its area or position. */
    public record Reference(Optional<String> name, Supplier<AreaSpec> area, String location) {
        static Reference parse(String text, String location) {
            return new Reference(Optional.of(text.strip()), () -> AreaSpec.parse(text, location), location);
        }

        static Reference read(YamlNode value) {
            if (value.isScalar()) {
                return parse(value.text(), value.location());
            }
            return of(AreaSpec.read(value, AreaSpec.readFields(value)), value.location());
        }

        static Reference of(AreaSpec area, String location) {
            return new Reference(Optional.empty(), () -> area, location);
        }

        /** Whether it has the form of an area, which ends in a number. */
        public boolean couldBeArea() {
            return name.map(text -> text.matches("(?s).*\\d\\.?\\s*[,\\s]\\s*[-+.\\d].*"))
                    .orElse(true);
        }
    }

    /** A file of times. Its cell size and its origin are for a table that has a shape of its own. */
    public record HazardSpec(NamedInput file, Optional<Double> cellSize, Optional<PositionSpec> origin) {
        static HazardSpec parse(String path) {
            return new HazardSpec(NamedInput.of(Path.of(path)), Optional.empty(), Optional.empty());
        }

        static HazardSpec read(YamlNode hazard) {
            Map<String, YamlNode> fields =
                    hazard.isMapping() ? hazard.fields(List.of("file", "cell-size", "origin")) : Map.of();
            return new HazardSpec(
                    (hazard.isMapping() ? hazard.get("file") : hazard).resolveFile(),
                    findField(fields, "cell-size").map(Options.CELL_SIZE::read),
                    findField(fields, "origin").map(ScenarioFile::readPosition));
        }
    }
}
