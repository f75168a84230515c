package dev.wayout.read.vector;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One shape that a drawing paints, in the units of its page, with y downwards.
 *
 * @param layers every layer that it belongs to, such as its groups and its pen
 * @param size the width of a line, which is 0 for a hairline, or the font size of text
 * @param rgb its colour; black for a pattern or a gradient
 * @param text the content of {@link Kind#TEXT}, or the error message of {@link Kind#UNSUPPORTED}
 */
public record Mark(Kind kind, List<String> layers, Shape shape, double size, int rgb, String text) {
    /** The layer of embedded pictures. */
    public static final String IMAGE_LAYER = "image";

    private static final int MIN_WHITE_LEVEL = 250;

    /** How the shape is painted. */
    public enum Kind {
        STROKE,
        FILL,
        /** Content of unknown appearance within the shape, such as a picture. */
        IMAGE,
        /** Text, whose shape is its baseline. */
        TEXT,
        /** A line of a dimension or a leader. */
        ANNOTATION,
        /** Something that cannot be drawn, and is an error unless it is hidden. Its shape is empty. */
        UNSUPPORTED
    }

    /** A stroke on {@code groups}, and on the layer of its pen. */
    public static Mark ofStroke(List<String> groups, Shape shape, double width, @Nullable Paint paint) {
        // The margin rounds a half up, whatever its binary representation.
        String pen = "line " + BigDecimal.valueOf(Math.round(width * 100 + 1e-4), 2);
        return ofPen(Kind.STROKE, groups, pen, shape, width, paint);
    }

    /** A fill on {@code groups}, and on the layer of its pen. */
    public static Mark ofFill(List<String> groups, Shape shape, @Nullable Paint paint) {
        return ofPen(Kind.FILL, groups, "fill", shape, 0, paint);
    }

    public static Mark ofImage(List<String> groups, String layer, Shape outline) {
        return new Mark(Kind.IMAGE, append(groups, layer), outline, 0, 0, "");
    }

    public static Mark ofText(List<String> layers, Line2D baseline, double fontSize, String text) {
        return new Mark(Kind.TEXT, layers, baseline, fontSize, 0, text);
    }

    /** Whether it can be a wall or a door, as text, dimensions and leaders cannot. */
    public boolean isGeometry() {
        return kind == Kind.STROKE || kind == Kind.FILL || kind == Kind.IMAGE;
    }

    /** Whether it only covers other marks. */
    public boolean isWhite() {
        return Math.min(rgb >> 16, Math.min(rgb >> 8 & 255, rgb & 255)) >= MIN_WHITE_LEVEL;
    }

    private static Mark ofPen(
            Kind kind, List<String> groups, String pen, Shape shape, double width, @Nullable Paint paint) {
        int rgb = paint instanceof Color color ? color.getRGB() & 0xFF_FFFF : 0;
        String colour = paint instanceof Color color
                ? "#" + HexFormat.of().toHexDigits(color.getRGB()).substring(2)
                : "pattern";
        return new Mark(kind, append(groups, pen + " " + colour), shape, width, rgb, "");
    }

    private static List<String> append(List<String> groups, String name) {
        return groups.isEmpty()
                ? List.of(name)
                : Stream.concat(groups.stream(), Stream.of(name)).toList();
    }
}
