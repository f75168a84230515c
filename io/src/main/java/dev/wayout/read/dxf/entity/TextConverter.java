package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Converts TEXT, ATTRIB and MTEXT entities to baselines. Their fonts are not in the file, so widths are estimates. */
public final class TextConverter {
    /** The height of a DXF text is that of its capitals, which is this fraction of the font size. */
    private static final double CAPITAL_HEIGHT = 0.72;

    /** The descent and the line spacing are in text heights. */
    private static final double DESCENT = 0.3;

    private static final double LINE_SPACING = 5.0 / 3;

    /** A line may exceed the width of its paragraph by this factor, which allows for the error of the estimate. */
    private static final double WRAP_TOLERANCE = 1.15;

    private static final int FIRST_WIDE_CODE_POINT = 0x2E80;
    private static final int ALIGNED = 3;
    private static final int MIDDLE = 4;
    private static final int FIT = 5;

    private TextConverter() {}

    public static List<Figure> convertAttribute(Entity attribute) {
        if (attribute.hasFlag(70, 1)) {
            return List.of();
        }
        return attribute.children().isEmpty()
                ? convertSingleLine(attribute, attribute.getInteger(74))
                : convertMultilineText(attribute.children().getFirst());
    }

    public static List<Figure> convertText(Entity text) {
        return convertSingleLine(text, text.getInteger(73));
    }

    public static List<Figure> convertMultilineText(Entity entity) {
        String content =
                entity.splitAt(3).stream().map(chunk -> chunk.getText(3)).collect(Collectors.joining())
                        + entity.getText(1);
        double height = getHeight(entity);
        double boxWidth = Math.max(entity.getNumber(41, 0), 0) / height;
        List<String> lines = TextCodes.stripFormatting(content)
                .lines()
                .flatMap(paragraph -> wrapParagraph(paragraph.strip(), boxWidth * WRAP_TOLERANCE).stream())
                .toList();
        int attachment = Math.clamp(entity.getInteger(71), 1, 9) - 1;
        int attachmentRow = attachment / 3;
        int attachmentColumn = attachment % 3;
        int justification =
                boxWidth > 0 ? TextCodes.findJustification(content).orElse(attachmentColumn) : attachmentColumn;
        double spacing = LINE_SPACING * Math.clamp(entity.getNumber(44, 1), 0.25, 4);
        double top = (1 + (lines.size() - 1) * spacing) * attachmentRow / 2;
        Transform3 frame = createParagraphFrame(entity).scale(height, height, 1);
        List<Figure> figures = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (!line.isEmpty()) {
                double width = estimateWidth(line);
                double left = (boxWidth - width) * justification / 2 - boxWidth * attachmentColumn / 2;
                Vector3 start = new Vector3(left, top - 1 - index * spacing, 0);
                figures.add(createLine(frame.translate(start), width, line));
            }
        }
        return figures;
    }

    private static List<Figure> convertSingleLine(Entity entity, int verticalAlignment) {
        String text = TextCodes.decodeSingleLine(entity.getText(1)).strip();
        if (text.isEmpty()) {
            return List.of();
        }
        double height = getHeight(entity);
        int alignment = entity.getInteger(72);
        boolean hasAlignmentPoint = entity.hasGroup(11) && (alignment != 0 || verticalAlignment != 0);
        Transform3 plane = entity.createObjectTransform(0);
        Vector3 span = entity.getPoint(11).subtract(entity.getPoint(10));
        if (hasAlignmentPoint && (alignment == ALIGNED || alignment == FIT) && span.length() > 0) {
            Transform3 frame = plane.translate(entity.getPoint(10)).rotate(Math.atan2(span.y(), span.x()));
            return List.of(createLine(frame.scale(1, height, 1), span.length(), text));
        }
        double widthFactor = entity.getNumber(41, 1);
        double width = estimateWidth(text) * (widthFactor > 0 ? widthFactor : 1);
        double left = !hasAlignmentPoint
                ? 0
                : switch (alignment) {
                    case 1, MIDDLE -> -width / 2;
                    case 2 -> -width;
                    default -> 0;
                };
        double baseline = !hasAlignmentPoint
                ? 0
                : switch (alignment == MIDDLE ? 2 : verticalAlignment) {
                    case 1 -> DESCENT;
                    case 2 -> -0.5;
                    case 3 -> -1;
                    default -> 0;
                };
        Transform3 frame = plane.translate(entity.getPoint(hasAlignmentPoint ? 11 : 10))
                .rotate(entity.getAngle(50))
                .scale(entity.hasFlag(71, 2) ? -height : height, entity.hasFlag(71, 4) ? -height : height, 1)
                .translate(new Vector3(left, baseline, 0));
        return List.of(createLine(frame, width, text));
    }

    /** @param frame has its origin at the start of the baseline, and the text height as its vertical unit */
    private static Figure createLine(Transform3 frame, double width, String text) {
        return new Figure.Text(frame.scale(width, 1 / CAPITAL_HEIGHT, 1), text);
    }

    /** The insertion point and the direction of an MTEXT are in world coordinates. */
    private static Transform3 createParagraphFrame(Entity entity) {
        Vector3 normal = entity.getExtrusion();
        Vector3 direction = entity.getPoint(11).normalize();
        if (direction.length() == 0) {
            direction =
                    entity.createObjectTransform(0).rotate(entity.getAngle(50)).xAxis();
        }
        return new Transform3(direction, normal.cross(direction), normal, entity.getPoint(10));
    }

    private static double getHeight(Entity entity) {
        double height = entity.getNumber(40, 0);
        return height > 0 ? height : 1;
    }

    /** @param maxWidth in text heights, or 0 for no limit */
    private static List<String> wrapParagraph(String paragraph, double maxWidth) {
        List<String> lines = new ArrayList<>();
        int lineStart = 0;
        double lineWidth = 0;
        int wordStart = 0;
        for (String word : paragraph.split(" ", -1)) {
            double wordWidth = estimateWidth(word);
            if (maxWidth > 0 && wordStart > lineStart && !word.isEmpty() && lineWidth + wordWidth > maxWidth) {
                lines.add(paragraph.substring(lineStart, wordStart).strip());
                lineStart = wordStart;
                lineWidth = 0;
            }
            lineWidth += wordWidth + estimateCharacterWidth(' ');
            wordStart += word.length() + 1;
        }
        lines.add(paragraph.substring(lineStart));
        return lines;
    }

    /** Returns the width in text heights. */
    private static double estimateWidth(String text) {
        return text.codePoints()
                .mapToDouble(TextConverter::estimateCharacterWidth)
                .sum();
    }

    private static double estimateCharacterWidth(int codePoint) {
        if (codePoint >= FIRST_WIDE_CODE_POINT) {
            return 1.35;
        } else if (" .,:;'\"!|()-/Iijlft".indexOf(codePoint) >= 0) {
            return 0.4;
        }
        return Character.isUpperCase(codePoint) ? 0.95 : 0.75;
    }
}
