package dev.wayout.read.vector;

import dev.wayout.building.grid.Label;
import dev.wayout.read.input.ValueParser;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.locationtech.jts.math.Vector2D;

/** Assembles the text of a drawing into lines, and those into the labels that can name a room. Distances are in font sizes. */
public final class LabelReader {
    private static final double MAX_WORD_GAP = 0.7;
    private static final double MIN_WORD_GAP = 0.17;
    private static final double MAX_LINE_SPACING = 1.9;
    private static final int MAX_NAME_LENGTH = 40;

    private static final Pattern WORD = Pattern.compile("\\p{L}{2}|\\p{IsIdeographic}|\\p{L}\\.\\p{L}");
    private static final Pattern ROOM_NUMBER = Pattern.compile("\\p{L}?[-.]?\\d{1,4}(-\\d{1,3})?\\p{L}?");

    /** An area, a size or a height. */
    private static final Pattern MEASUREMENT =
            Pattern.compile("(?iu)\\d\\s*+(['\"’”″′]|[x×]\\s*+\\d|(mm|cm|m[2²]?|м[2²]?|㎡|sq|sf|ft|qm)(?!\\p{L}))|=");

    /** A font without a Unicode map gives such characters. */
    private static final Pattern UNREADABLE = Pattern.compile("[\\p{Cc}\\p{Co}\\uFFFD]");

    private static final Pattern ROOM_LAYER = Pattern.compile("(?iu)room|raum|space|area-iden|房间");

    private LabelReader() {}

    /** Returns {@code marks} with each run of text marks on one baseline joined, as the glyphs of a PDF need. */
    public static List<Mark> joinGlyphs(List<Mark> marks) {
        List<Mark> joined = new ArrayList<>();
        for (Mark mark : marks) {
            Mark last = joined.isEmpty() ? mark : joined.getLast();
            double gap = !joined.isEmpty() && isSameStyle(last, mark)
                    ? getBaseline(last).getP2().distance(getBaseline(mark).getP1()) / mark.size()
                    : MAX_WORD_GAP;
            if (gap < MAX_WORD_GAP && last.text().length() < 10 * MAX_NAME_LENGTH) {
                joined.set(
                        joined.size() - 1,
                        Mark.ofText(
                                mark.layers(),
                                new Line2D.Double(
                                        getBaseline(last).getP1(),
                                        getBaseline(mark).getP2()),
                                mark.size(),
                                last.text() + (gap > MIN_WORD_GAP ? " " : "") + mark.text()));
            } else {
                joined.add(mark);
            }
        }
        return joined;
    }

    /** Returns the words and room numbers of {@code lines}. Consecutive lines in a stack are one label. */
    public static List<Label> readLabels(List<Mark> lines, Viewport viewport) {
        List<List<Mark>> stacks = new ArrayList<>();
        for (Mark line : lines) {
            String text = line.text().strip();
            if (UNREADABLE.matcher(text).find()
                    || MEASUREMENT.matcher(text).find()
                    || !(WORD.matcher(text).find() || ROOM_NUMBER.matcher(text).matches())) {
                continue;
            }
            if (stacks.isEmpty() || !isStacked(stacks.getLast().getLast(), line)) {
                stacks.add(new ArrayList<>());
            }
            stacks.getLast().add(line);
        }
        return stacks.stream()
                .map(stack -> createLabel(stack, viewport))
                .filter(label -> label.text().length() <= MAX_NAME_LENGTH && viewport.contains(label.cell()))
                .toList();
    }

    /** An abbreviation ranks below a word, and a bare number below both, since it may be a dimension. A layer of room names ranks higher. */
    private static Label createLabel(List<Mark> stack, Viewport viewport) {
        String text = stack.stream()
                .map(Mark::text)
                .collect(Collectors.joining(" "))
                .replaceAll("[\\s\\p{Z}]+", " ")
                .strip();
        Mark middle = stack.get((stack.size() - 1) / 2);
        return new Label(
                ValueParser.normalizeUnicode(text),
                viewport.toCell(getMidpoint(middle)),
                middle.size()
                        * (middle.layers().stream().anyMatch(ROOM_LAYER.asPredicate()) ? 3 : 1)
                        * (!WORD.matcher(text).find() ? 0.5 : text.matches("[A-Z]{2}") ? 0.75 : 1));
    }

    private static boolean isStacked(Mark upper, Mark lower) {
        Line2D baseline = getBaseline(upper);
        Vector2D middle = getMidpoint(lower);
        return isSameStyle(upper, lower)
                && baseline.ptLineDist(middle.getX(), middle.getY()) > 0.5 * upper.size()
                && Math.min(
                                baseline.ptSegDist(middle.getX(), middle.getY()),
                                baseline.getP1().distance(getBaseline(lower).getP1()))
                        <= MAX_LINE_SPACING * upper.size();
    }

    private static boolean isSameStyle(Mark one, Mark other) {
        return one.kind() == Mark.Kind.TEXT
                && other.kind() == Mark.Kind.TEXT
                && one.layers().equals(other.layers())
                && Math.abs(one.size() - other.size()) < 0.05 * one.size();
    }

    private static Line2D getBaseline(Mark text) {
        return (Line2D) text.shape();
    }

    private static Vector2D getMidpoint(Mark text) {
        return new Vector2D(
                text.shape().getBounds2D().getCenterX(),
                text.shape().getBounds2D().getCenterY());
    }
}
