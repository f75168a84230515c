package dev.wayout.sheet.figure;

import dev.wayout.sheet.canvas.Canvas;
import dev.wayout.sheet.canvas.ImageCanvas;
import dev.wayout.sheet.canvas.TextStyle;
import dev.wayout.sheet.canvas.Typesetter;
import dev.wayout.sheet.figure.FloorFigure.Badge;
import dev.wayout.sheet.figure.FloorFigure.Callout;
import dev.wayout.sheet.figure.FloorFigure.Element;
import dev.wayout.sheet.figure.FloorFigure.Label;
import dev.wayout.sheet.figure.FloorFigure.RoomLabel;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Paints a {@link FloorFigure} at the centre of a frame, and places its labels. */
public final class FigurePainter {
    private static final double[] ROOM_FONT_SIZES = {7.5, 6.5, 5.5, 5};
    /** In multiples of the font size. */
    private static final double[] LABEL_WIDTHS = {18, 10};
    /** In canvas units: the distances within which a label is placed outside a room, in the order tried. */
    private static final double[] RANGES = {70, 200};
    /** In metres: how far the drawing shows beyond the building, as for a door that opens outwards. */
    private static final double DRAWING_MARGIN = 1;

    private static final Color LABEL_BACKGROUND = new Color(0xD8FF_FFFF, true);

    private record PlacedLabel(Label label, TextBox text, Rectangle2D box, boolean hasLeader) {}

    private final FloorFigure figure;
    private final Rectangle2D frame;
    private final Typesetter typesetter;
    private final AffineTransform transform;
    private final LabelPlacer placer;
    private final List<PlacedLabel> placedLabels = new ArrayList<>();

    public FigurePainter(FloorFigure figure, Rectangle2D frame, double unitsPerMetre, Typesetter typesetter) {
        this.figure = figure;
        this.frame = frame;
        this.typesetter = typesetter;
        transform = AffineTransform.getTranslateInstance(frame.getCenterX(), frame.getCenterY());
        transform.scale(unitsPerMetre, unitsPerMetre);
        transform.translate(-figure.bounds().getCenterX(), -figure.bounds().getCenterY());
        ImageCanvas background = new ImageCanvas(frame, 1, typesetter);
        paintPlan(background, List.of());
        // Labels may cover hatching, but should keep off routes, doors and exits.
        figure.elements().stream()
                .filter(element -> element.symbol().isLine()
                        || element.symbol() == Symbol.EXIT_OPENING
                        || element.symbol() == Symbol.DOOR)
                .forEach(line -> background.stroke(transform.createTransformedShape(line.shape()), Color.BLACK, 8));
        placer = new LabelPlacer(frame, background.image);
        for (Element element : figure.elements()) {
            if (element.symbol().isPoint()) {
                placer.reserve(growBox(
                        transform.createTransformedShape(element.shape()).getBounds2D(), Symbol.RADIUS + 1));
            }
        }
        placeLabels();
    }

    /** Returns the number of labels for which there is no space. */
    public int countOmittedLabels() {
        return figure.labels().size() - placedLabels.size();
    }

    public void paint(Canvas canvas) {
        paintPlan(canvas, figure.elements());
        for (PlacedLabel placed : placedLabels) {
            Point2D anchor = transform.transform(placed.label.anchor(), null);
            if (placed.hasLeader) {
                canvas.stroke(
                        new Line2D.Double(anchor, LabelPlacer.findNearestPoint(placed.box, anchor)),
                        getColour(placed.label),
                        0.4);
            }
        }
        for (PlacedLabel placed : placedLabels) {
            canvas.fill(placed.box, placed.label instanceof Badge ? getColour(placed.label) : LABEL_BACKGROUND);
            if (placed.label instanceof Callout) {
                canvas.stroke(placed.box, getColour(placed.label), 0.4);
            }
            placed.text.paint(canvas, placed.box);
        }
    }

    private void paintPlan(Canvas canvas, List<Element> elements) {
        Rectangle2D window =
                growBox(figure.bounds(), Math.max(DRAWING_MARGIN, 2 * Symbol.RADIUS / transform.getScaleX()));
        canvas.paintClipped(
                transform.createTransformedShape(window).getBounds2D().createIntersection(frame), () -> {
                    figure.underlay().paint(canvas, transform, window);
                    elements.forEach(element ->
                            element.symbol().paint(canvas, transform.createTransformedShape(element.shape())));
                });
    }

    /** Rooms have little choice of position, so those whose labels fit in them come first. */
    private void placeLabels() {
        List<Label> remaining = new ArrayList<>();
        for (Label label : figure.labels()) {
            if (!(label instanceof RoomLabel room && placeInside(room))) {
                remaining.add(label);
            }
        }
        remaining.forEach(this::placeNearby);
    }

    private boolean placeInside(RoomLabel room) {
        Shape outline = transform.createTransformedShape(room.outline());
        for (boolean isVertical : new boolean[] {false, true}) {
            for (double size : ROOM_FONT_SIZES) {
                for (double width : LABEL_WIDTHS) {
                    TextBox text = TextBox.layOut(
                            room.name(),
                            room.details(),
                            TextStyle.BODY.withSize(size).withColour(getColour(room)),
                            width * size,
                            typesetter);
                    if (placeText(
                            room, isVertical ? text.toVertical() : text, RANGES[RANGES.length - 1], outline, false)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private void placeNearby(Label label) {
        TextStyle style = TextStyle.BODY.withColour(getColour(label));
        double width = LABEL_WIDTHS[0] * style.size();
        TextBox text = switch (label) {
            case Badge badge ->
                TextBox.layOut(badge.number(), List.of(), style.withSize(9).withColour(Color.WHITE), width, typesetter);
            case Callout callout -> TextBox.layOut(callout.name(), callout.details(), style, width, typesetter);
            case RoomLabel room ->
                TextBox.layOut(room.name(), room.details(), style.withSize(5.5), width / 2, typesetter);
        };
        for (double range : RANGES) {
            if (placeText(label, text, range, frame, true)) {
                return;
            }
        }
    }

    private boolean placeText(Label label, TextBox text, double range, Shape region, boolean hasLeader) {
        Optional<Rectangle2D> found = placer.findBox(
                text.getWidth(), text.getHeight(), transform.transform(label.anchor(), null), range, region);
        found.ifPresent(box -> {
            placer.reserve(growBox(box, 0.5));
            placedLabels.add(new PlacedLabel(label, text, box, hasLeader));
        });
        return found.isPresent();
    }

    private static Color getColour(Label label) {
        return switch (label) {
            case Badge badge -> badge.symbol().getColour();
            case Callout callout -> callout.symbol().getColour();
            case RoomLabel room -> room.hasFailed() ? Symbol.FAILURE.getColour() : TextStyle.INK;
        };
    }

    private static Rectangle2D growBox(Rectangle2D box, double margin) {
        return new Rectangle2D.Double(
                box.getX() - margin, box.getY() - margin, box.getWidth() + 2 * margin, box.getHeight() + 2 * margin);
    }
}
