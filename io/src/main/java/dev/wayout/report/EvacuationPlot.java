package dev.wayout.report;

import dev.wayout.draw.TextFormats;
import dev.wayout.draw.style.Palette;
import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.read.DisplayNames;
import dev.wayout.read.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Plots the people who are still inside against time, in total and by the exit that they take. */
public final class EvacuationPlot {
    /** The size of the plot area, as in {@code plot.mustache}. */
    private static final int WIDTH = 300;

    private static final int HEIGHT = 150;
    private static final int LEGEND_TOP = HEIGHT + 46;
    private static final int LEGEND_ROW_HEIGHT = 16;
    private static final int MAX_STEPS = 300;

    /** One for each exit that is plotted, so that no line differs by colour alone. */
    private static final List<String> DASHES = List.of("none", "6 3", "2 2", "8 2 2 2", "1 3", "10 4");

    private final Plan plan;
    private final EvacuationResult result;
    private final Evacuation run;
    private final double maxTime;

    private EvacuationPlot(Plan plan, EvacuationResult result) {
        this.plan = plan;
        this.result = result;
        run = result.worst();
        maxTime = 1.05 * Math.max(run.findTime().orElse(0.0), 1);
    }

    /** Returns an {@code svg} element to embed in HTML. It has no script or style, and names in it are escaped. */
    public static String renderSvg(Plan plan, EvacuationResult result) {
        return new EvacuationPlot(plan, result).render();
    }

    private String render() {
        List<Map<String, Object>> lines = listLines();
        return Templates.renderTemplate(
                "plot.mustache",
                Map.of(
                        "height", LEGEND_TOP + 22 + LEGEND_ROW_HEIGHT * lines.size(),
                        "lines", lines,
                        "timeTicks", listTicks(maxTime, this::toX),
                        "countTicks", listTicks(run.countOccupants(), this::toY),
                        "limit",
                                result.settings().timeLimit().stream()
                                        .filter(limit -> limit <= maxTime)
                                        .map(limit -> TextFormats.formatNumber(toX(limit)))
                                        .toList()));
    }

    /** The total includes those who never get out. Of many exits, the busiest are plotted. */
    private List<Map<String, Object>> listLines() {
        List<Evacuation.ExitUse> exits = run.listExits().stream()
                .filter(exit -> !exit.times().isEmpty())
                .sorted(Comparator.comparingInt(exit -> -exit.times().size()))
                .toList();
        List<Double> allTimes =
                exits.stream().flatMap(exit -> exit.times().stream()).sorted().toList();
        int strandedCount = run.countOccupants() - run.countEvacuated();
        String total = "Total: " + run.countOccupants()
                + (strandedCount > 0 ? ", of whom " + strandedCount + " cannot get out" : "")
                + (exits.size() > DASHES.size() ? " (" + DASHES.size() + " of " + exits.size() + " exits shown)" : "");
        List<Map<String, Object>> lines = new ArrayList<>();
        lines.add(describeLine(0, total, Palette.FOREGROUND, "none", tracePath(run.countOccupants(), allTimes)));
        for (int index = 0; index < Math.min(exits.size(), DASHES.size()); index++) {
            List<Double> times = exits.get(index).times();
            String name = TextFormats.truncateName(
                    new DisplayNames(plan).formatName(exits.get(index).name()));
            lines.add(describeLine(
                    index + 1,
                    "By " + TextFormats.escapeControlCharacters(name) + ": " + times.size(),
                    Palette.EXITS[index],
                    DASHES.get(index),
                    tracePath(times.size(), times)));
        }
        return lines;
    }

    private static Map<String, Object> describeLine(int index, String label, int colour, String dashes, String path) {
        return Map.of(
                "label",
                label,
                "colour",
                Palette.formatColour(colour),
                "width",
                index == 0 ? 3 : 1.5,
                "dashes",
                dashes,
                "path",
                path,
                "legendY",
                LEGEND_TOP + LEGEND_ROW_HEIGHT * index);
    }

    /** Returns the path data of a count that drops by one at each of {@code times}, in at most {@link #MAX_STEPS} steps. */
    private String tracePath(int startCount, List<Double> times) {
        StringBuilder path = new StringBuilder("M0 ").append(TextFormats.formatNumber(toY(startCount)));
        int stepCount = Math.min(times.size(), MAX_STEPS);
        for (int step = 1; step <= stepCount; step++) {
            int outCount = (int) ((long) step * times.size() / stepCount);
            path.append('H').append(TextFormats.formatNumber(toX(times.get(outCount - 1))));
            path.append('V').append(TextFormats.formatNumber(toY(startCount - outCount)));
        }
        return path + (startCount > times.size() ? "H" + WIDTH : "");
    }

    private static List<Map<String, String>> listTicks(double maxValue, DoubleUnaryOperator toOffset) {
        double step = TextFormats.floorToNiceNumber(Math.max(maxValue / 3, 1));
        return IntStream.rangeClosed(0, (int) (maxValue / step))
                .mapToObj(index -> Map.of(
                        "label", TextFormats.formatNumber(index * step),
                        "offset", TextFormats.formatNumber(toOffset.applyAsDouble(index * step))))
                .toList();
    }

    private double toX(double time) {
        return WIDTH * time / maxTime;
    }

    private double toY(double count) {
        return HEIGHT * (1 - count / run.countOccupants());
    }
}
