package dev.wayout.read.options;

import static dev.wayout.read.options.Option.QueryType.EVACUATE;
import static dev.wayout.read.options.Option.QueryType.SURVEY;

import dev.wayout.egress.Rule;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.ValueParser;
import dev.wayout.read.input.YamlNode;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options that are egress rules, which a rules file may hold too. */
public final class RuleOptions {
    /** In metres. A greater width for one person, or for an opening, was meant in another unit. */
    private static final double MAX_WIDTH_PER_PERSON = 0.1;

    private static final double MAX_OPENING_WIDTH = 30;

    public static final Option<Double> LIMIT = Option.length(
                    "limit", "D", "Fail unless all floor has a safe route of at most D.")
            .restrictTo(SURVEY);

    public static final Option<Double> COMMON_PATH = Option.length(
                    "common-path", "D", "Fail if any floor is farther than D from a choice of two routes, or an exit.")
            .restrictTo(SURVEY);

    public static final Option<Double> DEAD_END = Option.of(
                    "dead-end",
                    "D",
                    "The same along the rooms of the use 'corridor'; 'off' overrides a rules file.",
                    text -> text.strip().equalsIgnoreCase("off")
                            ? Double.POSITIVE_INFINITY
                            : ValueParser.requireNonNegative(ValueParser.parseLength(text)))
            .withDimension(Option.Dimension.LENGTH)
            .restrictTo(SURVEY);

    public static final Option<Double> AREA_PER_PERSON = Option.area(
                    "area-per-person",
                    "A",
                    "The floor area for each occupant, where a room gives none.",
                    area -> requireRange(area, 0.01, 1e6, "m²", "10m2"))
            .restrictTo(SURVEY, EVACUATE);

    public static final Option<Double> WIDTH_PER_PERSON = Option.length(
                    "width-per-person",
                    "W",
                    "Fail unless all occupants fit through the openings with W each, such as 5mm.",
                    RuleOptions::checkWidthPerPerson)
            .restrictTo(SURVEY);

    public static final Option<Double> STAIR_WIDTH_PER_PERSON = Option.length(
                    "stair-width-per-person",
                    "W",
                    "The same for stairs and other links.",
                    RuleOptions::checkWidthPerPerson)
            .restrictTo(SURVEY);

    public static final Option<Boolean> STAIR_LOAD = Option.choice(
                    "stair-load",
                    "Try those widths for all floors together, or for one floor at a time.",
                    new Boolean[] {false, true},
                    "all",
                    "floor")
            .withDefault("all")
            .restrictTo(SURVEY);

    public static final Option<Boolean> DISCOUNT_EXIT = Option.flag(
                    "discount-exit", "Those widths must suffice with any one door, link or exit lost.")
            .restrictTo(SURVEY);

    public static final Option<Double> MIN_WIDTH = Option.length(
                    "min-width",
                    "W",
                    "Fail unless all floor has a way out that is nowhere narrower than W.",
                    RuleOptions::checkOpeningWidth)
            .restrictTo(SURVEY);

    public static final Option<Integer> SINGLE_EXIT_OCCUPANTS = Option.of(
                    "single-exit-occupants",
                    "N",
                    "Fail if a room or a floor of more than N occupants has only one way out.",
                    RuleOptions::parseOccupants)
            .restrictTo(SURVEY);

    public static final Option<Double> EXIT_SEPARATION = Option.number(
                    "exit-separation",
                    "F",
                    "Its two ways out must be this fraction of its diagonal apart, such as 1/2.",
                    share -> requireRange(share, 0, 1, "", "1/2"))
            .restrictTo(SURVEY);

    public static final Option<Double> DOOR_ALLOWANCE = Option.length(
                    "door-allowance",
                    "W",
                    "What the frame and the leaf take from a door that is found, or in a model.",
                    width -> requireRange(width, 0, 0.5, "m", "100mm"))
            .withDefault("0.1m")
            .restrictTo(SURVEY, EVACUATE);

    /** Each use with its own rules. */
    public static final Option<Map.Entry<String, OptionValues>> USES =
            Option.createFileOnly("uses", RuleOptions::readUses);

    public static final Option<Map.Entry<Rule, String>> CLAUSES =
            Option.createFileOnly("clauses", RuleOptions::readClauses);

    public static final Option<NamedInput> RULES = Option.of(
                    "rules",
                    "FILE",
                    "A YAML file of these rules, with those for each use of a room and the clauses to cite.",
                    path -> NamedInput.of(Path.of(path)))
            .withFileKey("rules", value -> List.of(value.resolveFile()))
            .restrictTo(SURVEY, EVACUATE);

    /** The options that a use may override. Each is named as its {@link Rule}. */
    public static final List<Option<? extends Number>> VALUES = List.of(
            LIMIT,
            COMMON_PATH,
            DEAD_END,
            AREA_PER_PERSON,
            WIDTH_PER_PERSON,
            STAIR_WIDTH_PER_PERSON,
            MIN_WIDTH,
            SINGLE_EXIT_OCCUPANTS,
            EXIT_SEPARATION);

    /** The options of a rules file. */
    static final List<Option<?>> IN_RULES_FILE = Stream.<Option<?>>concat(
                    VALUES.stream(), Stream.of(STAIR_LOAD, DISCOUNT_EXIT, DOOR_ALLOWANCE, USES, CLAUSES))
            .toList();

    private RuleOptions() {}

    /** Parses a clear width. */
    static double parseOpeningWidth(String text) {
        return checkOpeningWidth(ValueParser.parseLength(text));
    }

    static int parseOccupants(String text) {
        return (int) ValueParser.parseInteger(text, 0, 10_000_000);
    }

    private static double checkOpeningWidth(double width) {
        return requireRange(width, 0.01, MAX_OPENING_WIDTH, "m", "900mm or 36in");
    }

    private static double checkWidthPerPerson(double width) {
        return requireRange(width, 0.0001, MAX_WIDTH_PER_PERSON, "m", "5mm or 0.2in");
    }

    private static double requireRange(double value, double min, double max, String unit, String example) {
        if (value < min || value > max) {
            DoubleFunction<String> format =
                    number -> BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            throw new IllegalArgumentException(
                    ("it must be from " + format.apply(min) + " to " + format.apply(max) + " " + unit).strip()
                            + ", but is " + format.apply(value) + "; write it like " + example);
        }
        return value;
    }

    private static List<Map.Entry<String, OptionValues>> readUses(YamlNode uses) {
        List<Option<?>> options =
                Stream.<Option<?>>concat(VALUES.stream(), Stream.of(CLAUSES)).toList();
        return streamFields(uses)
                .map(use -> {
                    for (Option<?> option : List.of(STAIR_LOAD, DISCOUNT_EXIT, DOOR_ALLOWANCE)) {
                        if (use.getValue().has(option.key())) {
                            throw use.getValue()
                                    .error(option.key() + " holds for the whole building; move it out of uses");
                        }
                    }
                    return Map.entry(
                            use.getKey().strip().toLowerCase(Locale.ROOT),
                            ScenarioFile.readSettings(use.getValue(), options));
                })
                .toList();
    }

    private static List<Map.Entry<Rule, String>> readClauses(YamlNode clauses) {
        Map<String, Rule> rules = Stream.of(Rule.values()).collect(Collectors.toMap(Rule::key, rule -> rule));
        Map<String, YamlNode> fields = clauses.isNull() ? Map.of() : clauses.fields(rules.keySet());
        return fields.entrySet().stream()
                .map(clause -> Map.entry(
                        Objects.requireNonNull(rules.get(clause.getKey())),
                        clause.getValue().text().strip().replaceAll("\\s*\n\\s*", " ")))
                .toList();
    }

    private static Stream<Map.Entry<String, YamlNode>> streamFields(YamlNode mapping) {
        return mapping.isNull()
                ? Stream.empty()
                : mapping.fields().entrySet().stream()
                        .filter(field -> !field.getValue().isNull());
    }
}
