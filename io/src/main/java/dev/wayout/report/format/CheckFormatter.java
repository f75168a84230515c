package dev.wayout.report.format;

import static dev.wayout.draw.TextFormats.formatPeople;
import static dev.wayout.read.UnitFormat.formatNumber;
import static dev.wayout.report.format.ReportContext.formatCount;

import dev.wayout.egress.Measurement;
import dev.wayout.egress.Rule;
import dev.wayout.egress.RuleSet;
import dev.wayout.read.DisplayNames;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formats the lines of a check: as a table of required against provided, and as the sentences of a finding. */
record CheckFormatter(ReportContext context) {
    static String formatRule(Rule rule) {
        return switch (rule) {
            case LIMIT -> "Travel distance";
            case COMMON_PATH -> "Common path";
            case DEAD_END -> "Dead end";
            case AREA_PER_PERSON -> "Occupant load";
            case WIDTH_PER_PERSON -> "Capacity";
            case STAIR_WIDTH_PER_PERSON -> "Stair capacity";
            case DISCOUNT_EXIT -> "One way lost";
            case MIN_WIDTH -> "Least width";
            case SINGLE_EXIT_OCCUPANTS -> "Ways out";
            case EXIT_SEPARATION -> "Separation";
        };
    }

    void addTable(TextDocument document, List<Measurement> lines) {
        document.addTable("", lines)
                .addColumn("Rule", line -> formatRule(line.rule()))
                .addColumn("Where", this::formatSubject)
                .addColumn("Required", line -> (isUpperBound(line) ? "≤ " : "≥ ") + formatValue(line, line.required()))
                .addColumn("Provided", line -> formatValue(line, line.provided()))
                .addColumn("Result", line -> line.passed() ? "passed" : "FAILED")
                .addColumnIf(lines.stream().anyMatch(line -> !line.clause().isEmpty()), "Clause", Measurement::clause);
    }

    /** Returns the factors from which the lines follow, which the table does not show. */
    List<String> listFactors() {
        RuleSet rules = context.plan().rules();
        return Stream.of(
                        formatLoadFactor(),
                        formatFactor(
                                Rule.WIDTH_PER_PERSON, "Clear width for each occupant", context.units()::formatWidth),
                        formatFactor(
                                Rule.STAIR_WIDTH_PER_PERSON,
                                "Stair width for each occupant",
                                context.units()::formatWidth),
                        rules.loadsFloorsSeparately() ? "Capacity is tried for one floor at a time." : "")
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** Returns the sentence that states the area per person; empty if there is none. */
    String formatLoadFactor() {
        return formatFactor(Rule.AREA_PER_PERSON, "Floor area for each occupant", context.units()::formatArea);
    }

    private String formatFactor(Rule rule, String label, DoubleFunction<String> format) {
        RuleSet rules = context.plan().rules();
        Set<String> uses = context.plan().listRooms().stream()
                .map(room -> room.use().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        String values = Stream.concat(
                        Stream.of(Map.entry("", rules.general())),
                        rules.uses().entrySet().stream().filter(use -> uses.contains(use.getKey())))
                .flatMap(scope -> Stream.ofNullable(scope.getValue().values().get(rule))
                        .map(value -> (scope.getKey() + " " + format.apply(value)).strip()))
                .collect(Collectors.joining(", "));
        String clause = rules.findClause(rule, "");
        return values.isEmpty() ? "" : label + ": " + values + (clause.isEmpty() ? "." : " (" + clause + ").");
    }

    /** Returns where {@code line} fails, and by how much. {@code at} is its position, or empty text. */
    String describe(Measurement line, String at) {
        String name = getName(line);
        String provided = formatValue(line, line.provided());
        String required = formatValue(line, line.required());
        String text = switch (line.basis()) {
            case Measurement.Distance _
            when Double.isInfinite(line.provided()) ->
                "No route from " + name + at + " keeps to corridors, protected rooms and stairs.";
            case Measurement.Distance _
            when line.provided() <= line.required() ->
                "The travel distance in " + name + at + " is " + provided + ", and over " + required
                        + " once furniture, walls or threats are counted.";
            case Measurement.Distance _ ->
                "The " + formatRule(line.rule()).toLowerCase(Locale.ROOT) + " in " + name + at + " is " + provided
                        + ", which is " + formatDifference(line) + " over " + required + "."
                        + (line.rooms().size() > 1
                                ? " On that floor, " + line.rooms().size() + " rooms are over it."
                                : "");
            case Measurement.Opening _ ->
                "The way out" + formatRooms(line) + " passes " + name + at + ", which is " + provided + " wide, not "
                        + required + ".";
            case Measurement.Load(double occupants, String lost) ->
                (lost.isEmpty() ? "" : "Without " + formatName(lost) + ", ") + formatPeople(occupants) + " must pass "
                        + name + at + ": " + provided + " of clear width, where they need " + required + ".";
            case Measurement.Isolation _ ->
                "Losing " + name + at + " cuts off " + provided + formatRooms(line) + ", which is more than "
                        + formatNumber(line.required()) + ".";
            case Measurement.WayCount(int occupants, var _) ->
                capitalize(name) + at + " holds " + formatPeople(occupants)
                        + ", but has no two ways out that reach different exits.";
            case Measurement.Separation _
            when line.provided() == 0 -> capitalize(name) + at + " has no two ways out that reach different exits.";
            case Measurement.Separation(double diagonal) ->
                "The ways out of " + name + at + " are " + provided + " apart, but its diagonal of "
                        + context.formatDistance(diagonal) + " needs " + required + ".";
        };
        return line.clause().isEmpty() ? text : line.clause() + ": " + text;
    }

    /** Returns what would pass. */
    String advise(Measurement line) {
        String required = formatValue(line, line.required());
        return switch (line.basis()) {
            case Measurement.Distance _
            when Double.isInfinite(line.provided()) ->
                "If the rooms on its way out are corridors too, give them that use.";
            case Measurement.Distance _ ->
                (line.rule() == Rule.LIMIT ? "An exit" : "An exit or a second route") + " within " + required
                        + " of that point would pass.";
            case Measurement.Opening _ -> formatDifference(line) + " more would pass.";
            case Measurement.Load(double occupants, var _) ->
                formatDifference(line) + " more would pass, as would "
                        + formatPeople(Math.floor(occupants * line.provided() / line.required() + 1e-6)) + ".";
            case Measurement.Isolation _ ->
                "A second way out for them would pass"
                        + (line.required() > 0 ? "." : ", as would a limit of occupants for a single exit.");
            case Measurement.WayCount(var _, int maxOccupants) ->
                "A second way out would pass, as would " + formatPeople(maxOccupants) + ".";
            case Measurement.Separation _ -> "Two that are " + required + " apart would pass.";
        };
    }

    private String formatSubject(Measurement line) {
        return switch (line.basis()) {
            case Measurement.Load(double occupants, String lost) ->
                getName(line) + (lost.isEmpty() ? "" : " without " + formatName(lost)) + ", " + formatPeople(occupants);
            case Measurement.Isolation _ -> "cut off without " + getName(line);
            case Measurement.WayCount(int occupants, var _) -> getName(line) + ", " + formatPeople(occupants);
            case Measurement.Distance _, Measurement.Opening _, Measurement.Separation _ -> getName(line);
        };
    }

    private String formatValue(Measurement line, double value) {
        return switch (line.basis()) {
            case Measurement.Distance _, Measurement.Separation _ ->
                Double.isInfinite(value) ? "no route" : context.formatDistance(value);
            case Measurement.Opening _, Measurement.Load _ -> context.units().formatWidth(value);
            case Measurement.Isolation _ -> formatPeople(value);
            case Measurement.WayCount _ -> formatCount((int) value, "way");
        };
    }

    private String formatDifference(Measurement line) {
        return formatValue(line, Math.abs(line.provided() - line.required()));
    }

    private static boolean isUpperBound(Measurement line) {
        return line.basis() instanceof Measurement.Distance || line.basis() instanceof Measurement.Isolation;
    }

    private String formatRooms(Measurement line) {
        return line.rooms().isEmpty()
                ? ""
                : line.rooms().size() > 3
                        ? " from " + line.rooms().size() + " rooms"
                        : " from " + line.rooms().stream().map(this::formatName).collect(Collectors.joining(", "));
    }

    private String getName(Measurement line) {
        return line.subject().isEmpty()
                ? "the floor"
                : Stream.of(line.subject().split(", ")).map(this::formatName).collect(Collectors.joining(", "));
    }

    private String formatName(String name) {
        return new DisplayNames(context.plan()).formatName(name);
    }

    private static String capitalize(String name) {
        return name.equals("the floor") ? "The floor" : name;
    }
}
