package dev.wayout.web.view;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rewrites a message for the command line in the terms of the page: each option becomes its control. */
public final class PageWording {
    /** By the names of options and keys. */
    private static final Map<String, String> CONTROLS = Map.ofEntries(
            Map.entry("limit", "Travel distance limit"),
            Map.entry("common-path", "Common path"),
            Map.entry("dead-end", "Dead end"),
            Map.entry("area-per-person", "Area per person"),
            Map.entry("width-per-person", "Width per person"),
            Map.entry("stair-width-per-person", "Stair width per person"),
            Map.entry("stair-load", "Stair load"),
            Map.entry("discount-exit", "Discount an exit"),
            Map.entry("min-width", "Minimum width"),
            Map.entry("single-exit-occupants", "Occupants with one exit"),
            Map.entry("exit-separation", "Exit separation"),
            Map.entry("door-allowance", "Door allowance"),
            Map.entry("units", "Units of the results"),
            Map.entry("rules", "Rules file"),
            Map.entry("occupants", "Occupants"),
            Map.entry("exit-choice", "Exit choice"),
            Map.entry("time-limit", "Time limit"),
            Map.entry("runs", "Runs"),
            Map.entry("occupant-seed", "Seed"),
            Map.entry("flow", "Flow"),
            Map.entry("clear-width", "Clear width"),
            Map.entry("allow-cut-off", "Excuse small pockets"),
            Map.entry("speed", "Walking speed"),
            Map.entry("start-delay", "Time to set off"),
            Map.entry("threat-speed", "Speed of fire"),
            Map.entry("door-holds", "Time that doors hold"),
            Map.entry("holds", "Time that it holds"),
            Map.entry("delay", "Starts at"),
            Map.entry("failure", "Chance of failure"),
            Map.entry("clearance", "Radius of a body"),
            Map.entry("min-gap", "Narrowest gap"),
            Map.entry("lose-each", "Try losing each exit"),
            Map.entry("fire-each", "Try a fire in each room"),
            Map.entry("legend", "Legend"),
            Map.entry("cell-size", "Metres in a unit"),
            Map.entry("drawing", "Architect's drawing"),
            Map.entry("threshold", "Grey from which is floor"),
            Map.entry("page", "Page of a PDF"),
            Map.entry("elevation", "Elevation in the simulation"),
            Map.entry("scale", "Scale"),
            Map.entry("exit", "Exit"),
            Map.entry("from", "Start"),
            Map.entry("ignore", "Ignore"),
            Map.entry("outline", "Outline"),
            Map.entry("layer", "Layers"));

    /** An option, with its placeholder or its quoted value. */
    private static final Pattern OPTION =
            Pattern.compile("(?<![\\w-])--([a-z][a-z-]*)(?: (?:R,C[\\w,:=]*|\"[^\"]*\"))?");

    /** A clause of advice follows one of these, or is in parentheses. */
    private static final Pattern CLAUSE = Pattern.compile("(?=; |, or | \\((?:wayout|--))|(?<=\\.)(?= [A-Z])");

    private static final Pattern LEADING_KEY = Pattern.compile("^([a-z][a-z-]*): ");

    /** A hyphenated word as the subject of a message, or as the object of its advice. It may be a key. */
    private static final Pattern INLINE_KEY =
            Pattern.compile("(?<=^|the |give |give it a |needs )[a-z]+(?:-[a-z]+)+(?=[ ,;]|$)");

    private static final Pattern FIRST_WORD = Pattern.compile("^[a-z](?=[a-z']* )");

    private PageWording() {}

    /** Advice that only the command line or a text editor can follow is left out. */
    public static String rewriteMessage(String message) {
        String kept = CLAUSE.splitAsStream(message)
                .filter(PageWording::appliesToPage)
                .collect(Collectors.joining())
                .replaceFirst("^[;, ]+", "")
                .replaceFirst("^evacuate needs", "an evacuation needs")
                .replace("give a room use: corridor", "select a room, and set its “Use” to corridor");
        String keyed = LEADING_KEY
                .matcher(kept)
                .replaceFirst(key -> CONTROLS.containsKey(key.group(1)) ? CONTROLS.get(key.group(1)) + ": " : "");
        String text = INLINE_KEY
                .matcher(OPTION.matcher(keyed).replaceAll(option -> quoteControl(option.group(1))))
                .replaceAll(word -> CONTROLS.containsKey(word.group()) ? quoteControl(word.group()) : word.group());
        // A file name keeps its case.
        String capitalized =
                FIRST_WORD.matcher(text).replaceFirst(initial -> initial.group().toUpperCase(Locale.ROOT));
        return text.isEmpty() ? text : capitalized + (text.matches("(?s).*[.?]") ? "" : ".");
    }

    /** Removes the directory of {@code scenario}, and a leading location in it, since the user does not see its lines. */
    public static String removeLocations(String message, Path scenario) {
        return message.replaceFirst("^" + Pattern.quote(scenario.toString()) + "(, line \\d+)?: ", "")
                .replace(scenario.resolveSibling("") + scenario.getFileSystem().getSeparator(), "");
    }

    private static String quoteControl(String key) {
        return '“' + CONTROLS.get(key) + '”';
    }

    private static boolean appliesToPage(String clause) {
        boolean isAdvice = clause.matches("(?s)[;, ].*");
        return !(isAdvice && (clause.contains("scenario file") || clause.contains("wayout ")))
                && OPTION.matcher(clause).results().allMatch(option -> CONTROLS.containsKey(option.group(1)));
    }
}
