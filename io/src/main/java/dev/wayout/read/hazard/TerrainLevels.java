package dev.wayout.read.hazard;

import java.util.Arrays;
import java.util.List;

/**
 * The vertical cell index at which a terrain slice ({@code AGL_SLICE}) samples each column. No output file has it, so it is
 * computed as the simulator does: the slice's offset in cells, plus the index above every solid face that points up.
 */
final class TerrainLevels {
    private TerrainLevels() {}

    /** The index for each cell of the slice's mesh in plan view, row by row. */
    static int[] compute(SmvFile run, SmvFile.Slice slice) {
        SmvFile.Mesh mesh = slice.mesh();
        double[] xs = mesh.nodes[0];
        double[] ys = mesh.nodes[1];
        double[] zs = mesh.nodes[2];
        int offset = Math.max(0, (int) (slice.heightAboveGround() / (zs[1] - zs[0]) + 1e-9) - 1);
        List<Box> openings = run.findFloorOpenings(mesh);
        int columnCount = xs.length - 1;
        int[] levels = new int[columnCount * (ys.length - 1)];
        for (int j = 0; j + 1 < ys.length; j++) {
            double y = (ys[j] + ys[j + 1]) / 2;
            List<Box> rowObstacles = mesh.obstacles.stream()
                    .filter(box -> box.minY() < y && y < box.maxY())
                    .toList();
            for (int i = 0; i < columnCount; i++) {
                double x = (xs[i] + xs[i + 1]) / 2;
                List<Box> solids = rowObstacles.stream()
                        .filter(box -> box.containsXy(x, y))
                        .toList();
                boolean hasFloor = openings.stream().noneMatch(box -> box.containsXy(x, y));
                levels[j * columnCount + i] =
                        (int) Math.min((long) offset + sumFaceLevels(zs, solids, hasFloor), zs.length - 1);
            }
        }
        return levels;
    }

    /** The sum of the indices of the gas cells that lie directly on a solid, or on the mesh's floor if it has one. */
    private static long sumFaceLevels(double[] zs, List<Box> solids, boolean hasFloor) {
        boolean[] isFace = new boolean[zs.length];
        isFace[0] = hasFloor;
        solids.forEach(box -> isFace[Arrays.binarySearch(zs, box.maxZ())] = true);
        long sum = 0;
        for (int node = 0; node + 1 < zs.length; node++) {
            double z = (zs[node] + zs[node + 1]) / 2;
            if (isFace[node] && solids.stream().noneMatch(box -> box.minZ() < z && z < box.maxZ())) {
                sum += node + 1;
            }
        }
        return sum;
    }
}
