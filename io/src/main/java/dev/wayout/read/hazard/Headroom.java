package dev.wayout.read.hazard;

import java.util.Arrays;
import java.util.stream.Stream;

/** For each cell of a mesh in plan view, the vertical interval of free air around head height. */
final class Headroom {
    private final int columnCount;
    private final double[] bottoms;
    private final double[] ceilings;

    /** Whether the ceiling has no thickness. A node on such a ceiling averages the air of both its sides. */
    private final boolean[] isCeilingThin;

    /** Uses the obstacles of all meshes, which may be stacked, and the bounding box of each GEOM solid. */
    Headroom(SmvFile run, SmvFile.Mesh mesh, double headZ) {
        double[] xs = mesh.nodes[0];
        double[] ys = mesh.nodes[1];
        columnCount = xs.length - 1;
        bottoms = new double[columnCount * (ys.length - 1)];
        ceilings = new double[bottoms.length];
        isCeilingThin = new boolean[bottoms.length];
        Arrays.fill(bottoms, Double.NEGATIVE_INFINITY);
        Arrays.fill(ceilings, Double.POSITIVE_INFINITY);
        Stream.concat(run.meshes.stream().flatMap(other -> other.obstacles.stream()), run.geometryBounds.stream())
                .forEach(box -> {
                    int firstI = findFirstCell(xs, box.minX());
                    int endI = findFirstCell(xs, box.maxX());
                    int endJ = findFirstCell(ys, box.maxY());
                    for (int j = findFirstCell(ys, box.minY()); j < endJ; j++) {
                        for (int i = firstI; i < endI; i++) {
                            addObstacle(j * columnCount + i, box, headZ);
                        }
                    }
                });
    }

    /** Whether [lowZ, highZ] is in the free interval of cell (i, j). For a node, the two are equal. */
    boolean containsSample(int i, int j, double lowZ, double highZ) {
        int index = j * columnCount + i;
        double tolerance = isCeilingThin[index] && lowZ == highZ ? -Box.TOLERANCE : Box.TOLERANCE;
        return lowZ >= bottoms[index] - Box.TOLERANCE && highZ <= ceilings[index] + tolerance;
    }

    private void addObstacle(int index, Box box, double headZ) {
        if (box.maxZ() < headZ - Box.TOLERANCE) {
            bottoms[index] = Math.max(bottoms[index], box.maxZ());
        } else if (box.minZ() < ceilings[index]) {
            ceilings[index] = box.minZ();
            isCeilingThin[index] = box.minZ() == box.maxZ();
        }
    }

    /** The index of the first cell whose centre is at or after {@code position}, or the cell count if there is none. */
    private static int findFirstCell(double[] nodes, double position) {
        int cell = Math.min(RectilinearTimeGrid.findCellIndex(nodes, position), nodes.length - 2);
        return position > (nodes[cell] + nodes[cell + 1]) / 2 ? cell + 1 : cell;
    }
}
