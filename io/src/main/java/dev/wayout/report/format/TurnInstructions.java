package dev.wayout.report.format;

import dev.wayout.Outcome.Leg;
import dev.wayout.draw.TextFormats;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Heading;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.Waypoint;
import dev.wayout.report.format.TextDocument.Style;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Turn-by-turn instructions. An any-angle route rounds a corner in many short legs, so nearly collinear legs are merged. */
record TurnInstructions(ReportContext context, List<Leg> legs, List<Waypoint> points) {
    private static final int MAX_INSTRUCTIONS = 1000;
    /** The maximum deviation of merged legs from their chord, in metres. It is also capped at a tenth of the chord. */
    private static final double MAX_DEVIATION = 0.25;

    void addTo(TextDocument document) {
        List<String> phrases = new ArrayList<>();
        phrases.add("From " + context.formatPosition(points.getFirst().cell())
                + (legs.isEmpty() ? ": this is the exit." : ":"));
        int from = 0;
        while (from < legs.size() && phrases.size() <= MAX_INSTRUCTIONS) {
            Link link = legs.get(from).link();
            int to = link != null ? from + 1 : findMergeEnd(from);
            phrases.add((link != null ? formatLink(link, from) : formatWalk(from, to))
                    + (to == legs.size() || link != null || isLink(to) ? '.' : ','));
            from = to;
        }
        document.addParagraph(
                Style.DIRECTIONS,
                phrases.stream().map(TextDocument::preventBreaks).collect(Collectors.joining(" ")));
        if (from < legs.size()) {
            document.addParagraph(Style.ITEM, "and " + (legs.size() - from) + " more legs; --json lists them all.");
        }
    }

    /** Returns the exclusive end index of the legs that are merged with leg {@code from}. */
    private int findMergeEnd(int from) {
        boolean mergesLegs = context.plan().router().moves() == Moves.ANY
                && context.grid().cellSize().isPresent();
        int to = from + 1;
        while (mergesLegs && to < legs.size() && !isLink(to) && isNearlyStraight(from, to + 1)) {
            to++;
        }
        return to;
    }

    private boolean isNearlyStraight(int from, int to) {
        Waypoint first = points.get(from);
        Waypoint last = points.get(to);
        Line2D chord = new Line2D.Double(first.col(), first.row(), last.col(), last.row());
        double tolerance = Math.min(
                MAX_DEVIATION / context.grid().cellSize().orElse(1),
                chord.getP1().distance(chord.getP2()) / 10);
        return points.subList(from + 1, to).stream()
                .allMatch(point -> chord.ptSegDist(point.col(), point.row()) < tolerance);
    }

    private String formatWalk(int from, int to) {
        double bearing = points.get(from).bearingTo(points.get(to));
        double length = legs.subList(from, to).stream().mapToDouble(Leg::length).sum();
        long degrees = Math.round(bearing);
        return (from > 0 && isLink(from - 1) ? "Go " : "")
                + Heading.nearest(bearing).name().toLowerCase(Locale.ROOT)
                + " "
                + (context.grid().cellSize().isPresent()
                        ? context.formatDistance(length)
                        : TextFormats.formatNumber(length))
                + (degrees % 45 == 0 ? "" : " (" + degrees + "°)");
    }

    private String formatLink(Link link, int legIndex) {
        Cell from = points.get(legIndex).cell();
        Cell to = legs.get(legIndex).end();
        Floor floor = context.grid().floorAt(to.row());
        return "Take " + (link.name().isEmpty() ? "the link" : link.name()) + " to "
                + (floor.contains(from.row(), from.col()) ? context.formatPosition(to) : floor.name());
    }

    private boolean isLink(int legIndex) {
        return legs.get(legIndex).link() != null;
    }
}
