package dev.wayout.read.options;

import static dev.wayout.read.options.Option.QueryType.EVACUATE;

import dev.wayout.egress.Distribution;
import dev.wayout.egress.EvacuationSettings;
import dev.wayout.model.Link;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.ValueParser;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The options that only {@code evacuate} takes, and the parser of distributions. */
public final class EvacuationOptions {
    private static final Pattern CALL = Pattern.compile("(?s)\\s*([A-Za-z-]+)\\s*\\((.*)\\)\\s*");
    private static final int MAX_RUN_COUNT = 100_000;

    public static final Option<Integer> OCCUPANTS = Option.of(
                    "occupants",
                    "N",
                    "Spread N people evenly over the floor, in place of the rooms' loads.",
                    RuleOptions::parseOccupants)
            .restrictTo(EVACUATE);

    public static final Option<Boolean> EXIT_CHOICE = Option.choice(
                    "exit-choice",
                    "People take the nearest exit, or the quickest with its queues.",
                    new Boolean[] {false, true},
                    "nearest",
                    "quickest")
            .withDefault("nearest")
            .restrictTo(EVACUATE);

    public static final Option<Double> TIME_LIMIT = Option.of(
                    "time-limit", "T", "Fail unless everyone is out within T seconds.", ValueParser::parseNonNegative)
            .restrictTo(EVACUATE);

    public static final Option<Integer> RUNS = Option.of(
                    "runs", "N", "Repeat with new draws, and judge the worst run.", text ->
                            (int) ValueParser.parseInteger(text, 1, MAX_RUN_COUNT))
            .withDefault("1")
            .restrictTo(EVACUATE);

    public static final Option<Long> OCCUPANT_SEED = Option.of(
                    "occupant-seed",
                    "N",
                    "The seed of the occupants' positions, speeds and delays.",
                    text -> ValueParser.parseInteger(text, Long.MIN_VALUE, Long.MAX_VALUE))
            .withDefault("0")
            .restrictTo(EVACUATE);

    static final List<Option<?>> ALL = List.of(OCCUPANTS, EXIT_CHOICE, TIME_LIMIT, RUNS, OCCUPANT_SEED);

    private EvacuationOptions() {}

    /** Returns the settings of an evacuation. */
    public static EvacuationSettings resolveSettings(
            LayeredOptions settings, boolean losesEach, Map<Link, Double> linkFlows) {
        return new EvacuationSettings(
                settings.get(OCCUPANTS),
                settings.get(Options.SPEED).orElse(Distribution.ofConstant(EvacuationSettings.DEFAULT_SPEED)),
                settings.getOrDefault(Options.START_DELAY),
                settings.getOrDefault(EXIT_CHOICE),
                settings.getOrDefault(OCCUPANT_SEED),
                settings.getOrDefault(RUNS),
                settings.get(TIME_LIMIT),
                losesEach,
                linkFlows);
    }

    /** Parses a number or a distribution, whose extremes must pass {@code bounds}. */
    static Distribution parseDistribution(String text, DoubleUnaryOperator bounds) {
        Matcher call = CALL.matcher(text);
        if (!call.matches() && text.contains("(")) {
            throw new IllegalArgumentException(InvalidInputException.quote(text)
                    + " is not a whole distribution; in a file, put it in quotes, like \"uniform(10,100)\"");
        }
        Distribution distribution = call.matches()
                ? createDistribution(
                        call.group(1).toLowerCase(Locale.ROOT),
                        Stream.of(call.group(2).split(",", -1))
                                .mapToDouble(ValueParser::parseNumber)
                                .toArray(),
                        text)
                : Distribution.ofConstant(ValueParser.parseNumber(text));
        double _ = bounds.applyAsDouble(distribution.low());
        double _ = bounds.applyAsDouble(distribution.high());
        return distribution;
    }

    private static Distribution createDistribution(String name, double[] values, String text) {
        return switch (name + "/" + values.length) {
            case "uniform/2" -> new Distribution.Uniform(values[0], values[1]);
            case "normal/4" -> new Distribution.Normal(values[0], values[1], values[2], values[3]);
            case "lognormal/2" -> new Distribution.LogNormal(values[0], values[1]);
            default ->
                throw new IllegalArgumentException(InvalidInputException.quote(text)
                        + " is not uniform(a,b), normal(mean,sd,min,max) or lognormal(median,p99)");
        };
    }
}
