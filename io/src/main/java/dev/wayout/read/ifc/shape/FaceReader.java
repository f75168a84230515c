package dev.wayout.read.ifc.shape;

import dev.wayout.geometry.Face;
import dev.wayout.geometry.Meshes;
import dev.wayout.geometry.Solid;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.step.Instance;
import dev.wayout.read.step.Parameter;
import dev.wayout.read.step.UnusableInstanceException;
import java.util.ArrayList;
import java.util.List;

/** Reads the faces of shells and of tessellations. A curved face is approximated by the triangles that span its edges. */
record FaceReader(Placements placements, CurveReader curveReader) {
    private static final int MAX_CURVED_FACE_POINTS = 2000;

    /** Reads an IfcConnectedFaceSet, such as a closed or an open shell. */
    Solid readShell(Instance shell) {
        List<Face> faces = new ArrayList<>();
        for (Instance face : shell.get(0).listInstances()) {
            List<List<Vector3>> loops = new ArrayList<>();
            face.get(0).listInstances().forEach(bound -> loops.add(readLoop(bound.follow(0))));
            if (!face.get(1).isSet() || face.follow(1).type.equals("IFCPLANE")) {
                faces.add(new Face(loops));
            } else if (loops.stream().allMatch(loop -> loop.size() >= 3 && loop.size() <= MAX_CURVED_FACE_POINTS)) {
                loops.forEach(loop -> faces.addAll(Meshes.triangulate(loop)));
            } else {
                throw new UnusableInstanceException(face, "is a curved face that its edges do not describe");
            }
        }
        return Solid.ofFaces(faces);
    }

    /** Reads an IfcTriangulatedFaceSet. The first edition of IFC4 has the indices of normals where later ones have PnIndex. */
    static Solid readTriangles(Instance faceSet) {
        List<Vector3> points = readPoints(faceSet, faceSet.get(4));
        return Solid.ofFaces(faceSet.get(3).listItems().stream()
                .map(indices -> new Face(List.of(Placements.selectByIndex(points, indices))))
                .toList());
    }

    /** Reads an IfcPolygonalFaceSet. */
    static Solid readPolygons(Instance faceSet) {
        List<Vector3> points = readPoints(faceSet, faceSet.get(3));
        List<Face> faces = new ArrayList<>();
        for (Instance face : faceSet.get(2).listInstances()) {
            List<List<Vector3>> loops = new ArrayList<>(List.of(Placements.selectByIndex(points, face.get(0))));
            face.get(1).listItems().forEach(hole -> loops.add(Placements.selectByIndex(points, hole)));
            faces.add(new Face(loops));
        }
        return Solid.ofFaces(faces);
    }

    private static List<Vector3> readPoints(Instance faceSet, Parameter pointIndices) {
        List<Vector3> points = Placements.readPointList(faceSet.follow(0));
        return pointIndices.get(0).value() instanceof Double ? Placements.selectByIndex(points, pointIndices) : points;
    }

    private List<Vector3> readLoop(Instance loop) {
        return switch (loop.type) {
            case "IFCPOLYLOOP" -> placements.listPoints(loop.get(0));
            case "IFCEDGELOOP" ->
                loop.get(0).listInstances().stream()
                        .flatMap(edge -> readOrientedEdge(edge).stream().skip(1))
                        .toList();
            default -> throw UnusableInstanceException.ofUnsupportedType(loop);
        };
    }

    private List<Vector3> readOrientedEdge(Instance orientedEdge) {
        Instance edge = orientedEdge.follow(2);
        Vector3 from = placements.points.get(edge.follow(0).get(0));
        Vector3 to = placements.points.get(edge.follow(1).get(0));
        List<Vector3> points = edge.get(2).isSet()
                ? curveReader.trimAtPoints(edge.follow(2), from, to, edge.get(3).isTrue())
                : List.of(from, to);
        return orientedEdge.get(3).isTrue() ? points : points.reversed();
    }
}
