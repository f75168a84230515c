package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Converts the POLYLINE entities that are meshes to their edges. */
final class MeshConverter {
    private static final int CLOSED_IN_M = 1;
    private static final int CLOSED_IN_N = 32;
    private static final int MESH_VERTEX = 64;
    private static final int POLYFACE_VERTEX = 128;

    private MeshConverter() {}

    /** A face has up to four 1-based vertex indices. A negative one starts an invisible edge. */
    static Figure convertPolyface(Entity mesh) {
        List<Vector3> points = mesh.children().stream()
                .filter(vertex -> !isFace(vertex))
                .map(vertex -> vertex.getPoint(10))
                .toList();
        Path3 path = new Path3();
        for (Entity face :
                mesh.children().stream().filter(MeshConverter::isFace).toList()) {
            int[] indices = IntStream.rangeClosed(71, 74)
                    .map(face::getInteger)
                    .filter(index -> index != 0)
                    .toArray();
            if (Arrays.stream(indices).anyMatch(index -> index > points.size() || index < -points.size())) {
                return Figure.Unsupported.ofInvalid(mesh, "a vertex index of a face is out of range");
            }
            for (int corner = 0; corner < indices.length; corner++) {
                if (indices[corner] > 0) {
                    int next = Math.abs(indices[(corner + 1) % indices.length]);
                    path.moveTo(points.get(indices[corner] - 1)).lineTo(points.get(next - 1));
                }
            }
        }
        return new Figure.Stroke(path);
    }

    /** @param isSmoothed whether {@code points} are those of a fitted surface, which has its own dimensions */
    static Figure convertPolygonMesh(Entity mesh, List<Vector3> points, boolean isSmoothed) {
        int rowCount = mesh.getInteger(isSmoothed ? 73 : 71);
        int columnCount = mesh.getInteger(isSmoothed ? 74 : 72);
        if (rowCount < 1 || columnCount < 1 || (long) rowCount * columnCount != points.size()) {
            return Figure.Unsupported.ofInvalid(
                    mesh, "it has " + points.size() + " vertices instead of " + rowCount + " x " + columnCount);
        }
        Path3 path = new Path3();
        boolean areRowsClosed = mesh.hasFlag(70, CLOSED_IN_N);
        boolean areColumnsClosed = mesh.hasFlag(70, CLOSED_IN_M);
        for (int row = 0; row < rowCount; row++) {
            path.addPolyline(points.subList(row * columnCount, (row + 1) * columnCount), areRowsClosed);
        }
        for (int column = 0; column < columnCount; column++) {
            List<Vector3> columnPoints = IntStream.iterate(column, index -> index + columnCount)
                    .limit(rowCount)
                    .mapToObj(points::get)
                    .toList();
            path.addPolyline(columnPoints, areColumnsClosed);
        }
        return new Figure.Stroke(path);
    }

    private static boolean isFace(Entity vertex) {
        return vertex.hasFlag(70, POLYFACE_VERTEX) && !vertex.hasFlag(70, MESH_VERTEX);
    }
}
