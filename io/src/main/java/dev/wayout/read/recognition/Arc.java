package dev.wayout.read.recognition;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.locationtech.jts.math.Vector2D;

/** A circular arc between the angles {@code from} and {@code to}, in radians, with {@code from < to}. */
record Arc(Vector2D centre, double radius, double from, double to) {
    Vector2D pointAt(double angle) {
        return centre.add(Vectors.fromAngle(angle).multiply(radius));
    }

    Vector2D midpoint() {
        return pointAt((from + to) / 2);
    }

    boolean passesNear(Vector2D point, double tolerance) {
        Vector2D radial = point.subtract(centre);
        return Math.abs(radial.length() - radius) <= tolerance
                && radial.normalize().dot(midpoint().subtract(centre).normalize()) >= Math.cos(sweep() / 2);
    }

    double sweep() {
        return to - from;
    }

    /** Least-squares circle fit (Kåsa, 1976). The end angles are within π of the angle of {@code seed}. */
    static Arc fitCircle(List<Vector2D> points, Vector2D seed) {
        Vector2D mean =
                points.stream().reduce(new Vector2D(0, 0), Vector2D::add).multiply(1.0 / points.size());
        double xx = 0;
        double xy = 0;
        double yy = 0;
        Vector2D thirdMoments = new Vector2D(0, 0);
        for (Vector2D point : points) {
            Vector2D offset = point.subtract(mean);
            xx += offset.getX() * offset.getX();
            xy += offset.getX() * offset.getY();
            yy += offset.getY() * offset.getY();
            thirdMoments = thirdMoments.add(offset.multiply(offset.dot(offset) / 2));
        }
        Vector2D shift = new Vector2D(
                        thirdMoments.getX() * yy - thirdMoments.getY() * xy,
                        thirdMoments.getY() * xx - thirdMoments.getX() * xy)
                .multiply(1 / (xx * yy - xy * xy));
        Vector2D centre = mean.add(shift);
        double seedAngle = seed.subtract(centre).angle();
        DoubleUnaryOperator unwrapAngle = angle -> seedAngle + Math.IEEEremainder(angle - seedAngle, 2 * Math.PI);
        return new Arc(
                centre,
                Math.sqrt(shift.dot(shift) + (xx + yy) / points.size()),
                unwrapAngle.applyAsDouble(points.getFirst().subtract(centre).angle()),
                unwrapAngle.applyAsDouble(points.getLast().subtract(centre).angle()));
    }
}
