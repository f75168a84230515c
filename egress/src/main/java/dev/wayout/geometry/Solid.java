package dev.wayout.geometry;

import java.util.ArrayList;
import java.util.List;

/** A tree of constructive solid geometry. Subtrees may be shared, so solids are compared by identity only. */
public sealed interface Solid {
    Solid EMPTY = unite(List.of());

    /** Contains the solid, but may be larger. It is empty for a {@link HalfSpace}. */
    Box3 bounds();

    /** The number of faces and nodes, counting each use of a shared subtree. */
    double complexity();

    /** The volume that {@code faces} enclose or, where they enclose none, the faces themselves. */
    record Mesh(List<Face> faces, Box3 bounds) implements Solid {
        @Override
        public double complexity() {
            return faces.size() + 1;
        }
    }

    /** The union of {@code parts}, after {@code transform}. */
    record Group(List<Solid> parts, Transform3 transform, Box3 bounds, double complexity) implements Solid {}

    /** {@code base} without {@code operand} or, if {@code isIntersection}, the part of it inside {@code operand}. */
    record Cut(Solid base, Solid operand, boolean isIntersection, Box3 bounds, double complexity) implements Solid {}

    /** The points whose Z in {@code frame} is negative. It can only be the operand of a {@link Cut}. */
    record HalfSpace(Transform3 frame) implements Solid {
        @Override
        public Box3 bounds() {
            return Box3.EMPTY;
        }

        @Override
        public double complexity() {
            return 1;
        }
    }

    static Solid ofFaces(List<Face> faces) {
        List<Vector3> points = new ArrayList<>();
        faces.forEach(face -> face.loops().forEach(points::addAll));
        return new Mesh(faces, Box3.enclose(points));
    }

    static Solid unite(List<Solid> parts) {
        return createGroup(parts, Transform3.IDENTITY);
    }

    private static Solid createGroup(List<Solid> parts, Transform3 transform) {
        Box3 bounds = Box3.EMPTY;
        double complexity = 1;
        for (Solid part : parts) {
            bounds = bounds.unite(part.bounds());
            complexity += part.complexity();
        }
        return new Group(parts, transform, bounds.transform(transform), complexity);
    }

    default Solid transform(Transform3 transform) {
        return createGroup(List.of(this), transform);
    }

    default Solid subtract(Solid operand) {
        return new Cut(this, operand, false, bounds(), complexity() + operand.complexity());
    }

    default Solid intersect(Solid operand) {
        return new Cut(this, operand, true, bounds(), complexity() + operand.complexity());
    }

    /** Returns the faces of the meshes, without the operands of cuts. */
    default List<Face> listUncutFaces() {
        List<Face> faces = new ArrayList<>();
        collectFaces(Transform3.IDENTITY, faces);
        return faces;
    }

    private void collectFaces(Transform3 transform, List<Face> faces) {
        switch (this) {
            case Mesh mesh -> mesh.faces.forEach(face -> faces.add(face.transform(transform)));
            case Group group ->
                group.parts.forEach(part -> part.collectFaces(transform.concatenate(group.transform), faces));
            case Cut cut -> cut.base.collectFaces(transform, faces);
            case HalfSpace _ -> {}
        }
    }
}
