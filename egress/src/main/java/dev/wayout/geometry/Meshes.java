package dev.wayout.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Builds meshes by sweeping, and triangulates curved faces. */
public final class Meshes {
    private static final int TUBE_SIDES = 8;

    private Meshes() {}

    public static Solid createBox(Box3 box) {
        Vector3 size = box.getSize();
        Face base = Face.of(
                box.min(),
                box.min().addScaled(Vector3.X_AXIS, size.x()),
                box.min().add(size.dropZ()),
                box.min().addScaled(Vector3.Y_AXIS, size.y()));
        return extrude(base, new Vector3(0, 0, size.z()));
    }

    public static Solid extrude(Face profile, Vector3 offset) {
        return loft(List.of(profile, profile.transform(Transform3.IDENTITY.translate(offset))));
    }

    /** Joins each section to the next, and closes both ends. All sections must have loops of the same sizes. */
    public static Solid loft(List<Face> sections) {
        List<Face> faces = new ArrayList<>(List.of(sections.getFirst(), sections.getLast()));
        for (int section = 1; section < sections.size(); section++) {
            for (int loop = 0; loop < sections.getFirst().loops().size(); loop++) {
                List<Vector3> from = sections.get(section - 1).loops().get(loop);
                List<Vector3> to = sections.get(section).loops().get(loop);
                for (int index = 0, previous = from.size() - 1; index < from.size(); previous = index++) {
                    faces.add(Face.of(from.get(previous), from.get(index), to.get(index), to.get(previous)));
                }
            }
        }
        return Solid.ofFaces(faces);
    }

    /** Returns a prism around each segment of {@code path}, which contains the cylinder of that {@code radius}. */
    public static Solid createTube(List<Vector3> path, double radius) {
        double cornerRadius = radius / Math.cos(Math.PI / TUBE_SIDES);
        Face section = new Face(List.of(IntStream.range(0, TUBE_SIDES)
                .mapToObj(side ->
                        Vector3.ofAngle(2 * Math.PI * (side + 0.5) / TUBE_SIDES).scale(cornerRadius))
                .toList()));
        List<Solid> prisms = new ArrayList<>();
        for (int index = 1; index < path.size(); index++) {
            Vector3 offset = path.get(index).subtract(path.get(index - 1));
            Transform3 frame = Transform3.IDENTITY
                    .translate(path.get(index - 1))
                    .concatenate(Transform3.ofExtrusion(offset.normalize()));
            prisms.add(extrude(section.transform(frame), offset));
        }
        return Solid.unite(prisms);
    }

    /** Spans a loop that need not be planar, by always cutting off the corner with the shortest chord. That follows a ruled surface. */
    public static List<Face> triangulate(List<Vector3> loop) {
        List<Vector3> points = new ArrayList<>(loop);
        List<Face> triangles = new ArrayList<>();
        while (points.size() >= 3) {
            int count = points.size();
            int best = 0;
            double bestCost = Double.POSITIVE_INFINITY;
            for (int index = 0; index < count; index++) {
                double cost = computeEarCost(
                        points.get((index + count - 1) % count), points.get(index), points.get((index + 1) % count));
                if (cost < bestCost) {
                    bestCost = cost;
                    best = index;
                }
            }
            triangles.add(
                    Face.of(points.get((best + count - 1) % count), points.get(best), points.get((best + 1) % count)));
            points.remove(best);
        }
        return triangles;
    }

    /** A corner that is nearly straight lies on a curved edge, which a chord would leave. */
    private static double computeEarCost(Vector3 previous, Vector3 corner, Vector3 next) {
        double cosine =
                corner.subtract(previous).normalize().dot(next.subtract(corner).normalize());
        return previous.distanceTo(next) * (cosine > Math.sqrt(0.5) ? 1e6 : 1);
    }
}
