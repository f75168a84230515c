package dev.wayout.read.vector;

import dev.wayout.read.layer.Role;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Ranks layers by how much they resemble walls: by their names, or else by their long, heavy lines. It needs no scale. */
final class WallHeuristic {
    private static final int MAX_SUGGESTIONS = 4;

    /** A layer is suggested if it has this fraction of the best score. */
    private static final double MIN_RELATIVE_SCORE = 0.2;

    /** The lengths of the lines that count, as fractions of the drawing's diagonal. A longer one may be a frame, and counts as no more. */
    private static final double MIN_LENGTH = 0.004;

    private static final double MAX_LENGTH = 0.3;

    /** As a fraction of the diagonal. A thicker fill is a floor. */
    private static final double MAX_THICKNESS = 0.015;

    private static final double HAIRLINE_WIDTH = 0.00003;
    private static final double HEAVY_WIDTH = 0.003;

    /** The word for a wall in widely used languages. */
    private static final Pattern WALL_NAME =
            Pattern.compile("(?iu)wall|(?<!\\p{L})(wand|wände|mur|pared|peret|alvenaria|muur|duvar|стен|tuong)|墙|壁|벽");

    /** Windows and columns obstruct, and a layer of openings may hold windows. */
    private static final Pattern WINDOW_NAME = Pattern.compile(
            "(?iu)window|glaz|opening|column|(?<!\\p{L})(wins?$|fenster|fen[eê]tre|finestr|ferestr|ventana|janela|esquadria|pilar|окн)|窗");

    private static final Pattern DOOR_NAME =
            Pattern.compile("(?iu)(?<!\\p{L})(doors?|tür(en)?|port[ae]s?|puertas?|deur(en)?|двер\\p{L}*)(?!\\p{L})|门");

    private static final Pattern PEN_NAME = Pattern.compile("^(line [\\d.]+|fill) (#|pattern)");

    private static final double MAX_SHARE = 0.9;
    private static final double MIN_SCAN_SHARE = 0.1;

    private WallHeuristic() {}

    /** Returns the layers that look like walls, and those whose names say that they complete them. */
    static Map<String, Role> suggestRoles(List<Mark> marks, Map<String, List<Mark>> layers, Set<String> offLayers) {
        Map<String, Role> roles = new HashMap<>();
        findWallLayers(marks, layers, offLayers).forEach(name -> roles.put(name, Role.WALL));
        layers.forEach((name, members) -> {
            if (!roles.isEmpty()
                    && !offLayers.contains(name)
                    && members.stream().filter(Mark::isGeometry).count() * 2 > members.size()) {
                // A layer that is named for walls stays, even if another one outscores it.
                if (WINDOW_NAME.matcher(name).find() || WALL_NAME.matcher(name).find()) {
                    roles.put(name, Role.WALL);
                } else if (DOOR_NAME.matcher(name).find()) {
                    roles.put(name, Role.DOOR);
                }
            }
        });
        // Pictures that fill much of the page are a scan of the plan, under vector notes.
        double minScanArea = MIN_SCAN_SHARE * computeArea(MarkLayers.computeBounds(marks));
        if (layers.getOrDefault(Mark.IMAGE_LAYER, List.of()).stream()
                        .mapToDouble(image -> computeArea(image.shape().getBounds2D()))
                        .sum()
                > minScanArea) {
            roles.put(Mark.IMAGE_LAYER, Role.WALL);
        }
        return roles;
    }

    private static double computeArea(Rectangle2D box) {
        return box.getWidth() * box.getHeight();
    }

    private static Set<String> findWallLayers(List<Mark> marks, Map<String, List<Mark>> layers, Set<String> offLayers) {
        Rectangle2D bounds = MarkLayers.computeBounds(marks);
        double diagonal = Math.hypot(bounds.getWidth(), bounds.getHeight());
        Map<String, Double> scores = new LinkedHashMap<>();
        layers.forEach((name, members) -> scores.put(
                name, offLayers.contains(name) && !WALL_NAME.matcher(name).find() ? 0 : scoreLayer(members, diagonal)));
        scores.values().removeIf(score -> !(score > 0));
        keepIfAny(scores, WALL_NAME.asPredicate());
        // Named groups say more than pens, unless one holds nearly everything.

        keepIfAny(scores, name -> layers.getOrDefault(name, List.of()).size() < MAX_SHARE * marks.size());
        if (scores.keySet().stream().filter(PEN_NAME.asPredicate().negate()).count() >= MAX_SUGGESTIONS) {
            keepIfAny(scores, PEN_NAME.asPredicate().negate());
        }
        double best = scores.values().stream().reduce(0.0, Math::max);
        Set<String> names = scores.entrySet().stream()
                .filter(entry -> entry.getValue() >= MIN_RELATIVE_SCORE * best)
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(MAX_SUGGESTIONS)
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(HashSet::new));
        // The doorways of filled walls are often painted over them in white.
        if (names.stream().anyMatch(name -> name.startsWith("fill #"))) {
            names.add("fill #ffffff");
        }
        return names;
    }

    private static void keepIfAny(Map<String, Double> scores, Predicate<String> test) {
        if (scores.keySet().stream().anyMatch(test)) {
            scores.keySet().removeIf(test.negate());
        }
    }

    /** The lines of a wall's length, weighted by their squared width and reduced by the share of other lines, which text and furniture have. */
    private static double scoreLayer(List<Mark> marks, double diagonal) {
        double weight = 0;
        double wallLength = 0;
        double totalLength = 0;
        for (Mark mark : marks) {
            if (mark.isWhite() || !mark.isGeometry() || !(diagonal > 0)) {
                continue;
            }
            double length = 0;
            double perimeter = 0;
            double area = 0;
            double excess = 0;
            for (Segment segment : Segment.flattenMarks(List.of(mark), MIN_LENGTH * diagonal / 100)) {
                double fraction = segment.length() / diagonal;
                length += fraction >= MIN_LENGTH ? Math.min(fraction, MAX_LENGTH) : 0;
                perimeter += fraction;
                excess += Math.max(fraction - MAX_LENGTH, 0);
                area += segment.midpoint().getY() * (segment.to.getX() - segment.from.getX()) / diagonal / diagonal;
            }
            double thickness = mark.kind() == Mark.Kind.STROKE ? mark.size() / diagonal : Math.abs(area) / perimeter;
            totalLength += perimeter - excess;
            if (thickness <= MAX_THICKNESS || mark.kind() == Mark.Kind.STROKE) {
                wallLength += length;
                weight += length * Math.pow(Math.clamp(thickness, HAIRLINE_WIDTH, HEAVY_WIDTH), 2);
            }
        }
        return weight * Math.pow(wallLength / totalLength, 3);
    }
}
