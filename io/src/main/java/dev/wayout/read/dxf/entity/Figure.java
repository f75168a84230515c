package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.vector.Mark;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;

/** What an entity draws, in the coordinates of its block. It becomes one mark for each instance of that block. */
public sealed interface Figure {
    /**
     * Returns the mark of one instance.
     *
     * @param transform maps the coordinates of the block to those of the page
     * @throws IllegalArgumentException if a coordinate is out of range
     */
    Mark createMark(Transform3 transform, List<String> layers);

    /** The size that counts towards the limit of a drawing. */
    int countVertices();

    /** Lines of width 0. */
    record Stroke(Path3 path) implements Figure {
        /** Applies the thickness of {@code entity}, which is visible from above only if its extrusion is tilted. */
        static Stroke ofEntity(Entity entity, Path3 path) {
            Vector3 offset = entity.getExtrusion().scale(entity.getNumber(39, 0));
            return new Stroke(offset.dropZ().length() > 1e-6 * offset.length() ? path.extrudeBy(offset) : path);
        }

        @Override
        public Mark createMark(Transform3 transform, List<String> layers) {
            return new Mark(Mark.Kind.STROKE, layers, path.projectToPlane(transform, Path2D.WIND_NON_ZERO), 0, 0, "");
        }

        @Override
        public int countVertices() {
            return path.countSegments();
        }
    }

    /** A filled area, with a winding rule of {@link Path2D}. */
    record Fill(Path3 path, int windingRule, int rgb) implements Figure {
        @Override
        public Mark createMark(Transform3 transform, List<String> layers) {
            return new Mark(Mark.Kind.FILL, layers, path.projectToPlane(transform, windingRule), 0, rgb, "");
        }

        @Override
        public int countVertices() {
            return path.countSegments();
        }
    }

    /** A line of constant width in the XY plane of {@code plane}. It becomes {@code outline} under a non-uniform scale. */
    record WideStroke(Transform3 plane, Path3 centreline, double width, Fill outline) implements Figure {
        private static final double RELATIVE_TOLERANCE = 1e-6;

        @Override
        public Mark createMark(Transform3 transform, List<String> layers) {
            Transform3 combined = transform.concatenate(plane);
            Vector3 xAxis = combined.xAxis().dropZ();
            Vector3 yAxis = combined.yAxis().dropZ();
            double scale = xAxis.length();
            if (Math.abs(scale - yAxis.length()) > RELATIVE_TOLERANCE * scale
                    || Math.abs(xAxis.dot(yAxis)) > RELATIVE_TOLERANCE * scale * scale) {
                return outline.createMark(transform, layers);
            }
            Path3.projectPoint(combined, new Vector3(width, 0, 0));
            Shape shape = centreline.projectToPlane(combined, Path2D.WIND_NON_ZERO);
            return new Mark(Mark.Kind.STROKE, layers, shape, width * scale, 0, "");
        }

        @Override
        public int countVertices() {
            return outline.countVertices();
        }
    }

    /** A line of text. In the coordinates of {@code frame}, its baseline is from (0, 0) to (1, 0), and its font size is 1. */
    record Text(Transform3 frame, String text) implements Figure {
        @Override
        public Mark createMark(Transform3 transform, List<String> layers) {
            Transform3 combined = transform.concatenate(frame);
            Vector3 start = Path3.projectPoint(combined, Vector3.ZERO);
            Vector3 end = Path3.projectPoint(combined, Vector3.X_AXIS);
            Vector3 ascent = Path3.projectPoint(combined, Vector3.Y_AXIS).subtract(start);
            double size = -end.subtract(start).normalize().cross(ascent).z();
            // The size is negative for mirrored text, which covers the same area with its baseline reversed.
            Line2D baseline = size < 0
                    ? new Line2D.Double(end.x(), end.y(), start.x(), start.y())
                    : new Line2D.Double(start.x(), start.y(), end.x(), end.y());
            return Mark.ofText(layers, baseline, Math.abs(size), text);
        }

        @Override
        public int countVertices() {
            return text.length();
        }
    }

    /** Content that cannot be drawn. */
    record Unsupported(String message) implements Figure {
        /** An entity of a supported type, with invalid data. */
        static Unsupported ofInvalid(Entity entity, String reason) {
            return new Unsupported(entity.describeEntity() + " cannot be drawn, since " + reason);
        }

        @Override
        public Mark createMark(Transform3 transform, List<String> layers) {
            return new Mark(Mark.Kind.UNSUPPORTED, layers, new Path2D.Double(Path2D.WIND_NON_ZERO, 0), 0, 0, message);
        }

        @Override
        public int countVertices() {
            return 0;
        }
    }
}
