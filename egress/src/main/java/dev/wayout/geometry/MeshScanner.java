package dev.wayout.geometry;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Samples one mesh at a time. It cuts each face with the vertical planes through the centres of the rows and of the columns.
 * Each cut is a set of segments. Those of the rows cross the centres of cells, where their parity gives the volume. The
 * steep segments and the ends of the others give the surface, so a pane or a bar between two centres is not lost.
 * Coincident faces give the same cells, whatever their outlines.
 */
final class MeshScanner {
    /** A mesh that is subtracted grows by these margins, so that rounding leaves no skin where it is flush. */
    private static final double CUTTER_MARGIN_CELLS = 0.1;

    private static final int CUTTER_MARGIN_MILLIMETRES = 3;

    private final int cols;
    private final double millimetresPerCell;

    /** The first and the exclusive last column and row, indexed by axis: 0 for columns and 1 for rows. */
    private final int[] windowStart;

    private final int[] windowEnd;
    private final double margin;
    private final int heightMargin;
    private final Spans.@Nullable Builder surface;

    private long[] crossings = new long[64];
    private int crossingCount;

    /** The column, the row and the height of each vertex of the current face. */
    private double[][] coordinates = new double[3][16];

    /** For each vertex, the index of the next one in its loop. */
    private int[] successors = new int[16];

    private int vertexCount;

    /** The points at which the current plane cuts the edges: their positions along the plane, and their heights. */
    private double[][] cuts = new double[2][16];

    /**
     * @param window the part of the grid to sample, in its own coordinates
     * @param surface receives the surface, unless it is null
     */
    MeshScanner(ColumnGrid grid, Box3 window, boolean isCutter, Spans.@Nullable Builder surface) {
        this.cols = grid.cols();
        this.millimetresPerCell = grid.cellSize() * ColumnGrid.MILLIMETRES;
        this.windowStart = new int[] {
            (int) Math.max(window.min().x(), 0), (int) Math.max(window.min().y(), 0)
        };
        this.windowEnd = new int[] {
            (int) Math.min(window.max().x() + 1, grid.cols()),
            (int) Math.min(window.max().y() + 1, grid.rows())
        };
        this.margin = isCutter ? CUTTER_MARGIN_CELLS : 0;
        this.heightMargin = isCutter ? CUTTER_MARGIN_MILLIMETRES : 0;
        this.surface = surface;
    }

    /** Adds the volume of {@code mesh} at the centres of the cells to {@code volume}. */
    void scanMesh(Solid.Mesh mesh, Transform3 toGrid, Spans.Builder volume) {
        crossingCount = 0;
        for (Face face : mesh.faces()) {
            loadFace(face, toGrid);
            scanFace(0);
            if (surface != null) {
                scanFace(1);
            }
        }
        Arrays.sort(crossings, 0, crossingCount);
        volume.reserve(crossingCount / 2);
        for (int from = 0, to = 0; from < crossingCount; from = to) {
            int cell = Spans.getCell(crossings[from]);
            while (to < crossingCount && Spans.getCell(crossings[to]) == cell) {
                to++;
            }
            // An odd count means that the mesh is open here, so each crossing is a sheet.
            int stride = (to - from) % 2 == 0 ? 2 : 1;
            for (int index = from; index < to; index += stride) {
                volume.add(
                        cell,
                        Spans.getHeight(crossings[index]) - heightMargin,
                        Spans.getHeight(crossings[index + stride - 1]) + heightMargin);
            }
        }
    }

    private void loadFace(Face face, Transform3 toGrid) {
        vertexCount = 0;
        for (List<Vector3> loop : face.loops()) {
            int first = vertexCount;
            ensureCapacity(first + loop.size());
            for (Vector3 vertex : loop) {
                Vector3 point = toGrid.transformPoint(vertex);
                coordinates[0][vertexCount] = point.x();
                coordinates[1][vertexCount] = point.y();
                coordinates[2][vertexCount] = point.z();
                successors[vertexCount] = vertexCount + 1 - first < loop.size() ? vertexCount + 1 : first;
                vertexCount++;
            }
        }
    }

    private void ensureCapacity(int count) {
        if (count > successors.length) {
            successors = Arrays.copyOf(successors, 2 * count);
            Arrays.setAll(coordinates, axis -> Arrays.copyOf(coordinates[axis], 2 * count));
            cuts = new double[2][2 * count];
        }
    }

    /** Cuts the face with each plane that runs along {@code axis}. */
    private void scanFace(int axis) {
        double[] across = coordinates[1 - axis];
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            min = Math.min(min, across[vertex]);
            max = Math.max(max, across[vertex]);
        }
        int end = (int) Math.min(Math.ceil(max - 0.5), windowEnd[1 - axis]);
        for (int line = (int) Math.max(Math.ceil(min - 0.5), windowStart[1 - axis]); line < end; line++) {
            int cutCount = cutEdges(axis, line + 0.5);
            sortCuts(cutCount);
            for (int cut = 1; cut < cutCount; cut += 2) {
                int left = cuts[0][cut - 1] <= cuts[0][cut] ? cut - 1 : cut;
                addSegment(axis, line, cuts[0][left], cuts[1][left], cuts[0][left ^ 1], cuts[1][left ^ 1]);
            }
        }
    }

    /** Each edge is interpolated from its lower end, so that the two faces that share it get the same point. */
    private int cutEdges(int axis, double plane) {
        double[] across = coordinates[1 - axis];
        int cutCount = 0;
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            int next = successors[vertex];
            if ((across[vertex] <= plane) != (across[next] <= plane)) {
                int low = across[vertex] <= plane ? vertex : next;
                int high = vertex + next - low;
                double fraction = (plane - across[low]) / (across[high] - across[low]);
                cuts[0][cutCount] =
                        coordinates[axis][low] + fraction * (coordinates[axis][high] - coordinates[axis][low]);
                cuts[1][cutCount++] = coordinates[2][low] + fraction * (coordinates[2][high] - coordinates[2][low]);
            }
        }
        return cutCount;
    }

    /** Sorts the cuts, which are collinear, by the coordinate in which they differ most. */
    private void sortCuts(int cutCount) {
        double positionSpread = 0;
        double heightSpread = 0;
        for (int cut = 1; cut < cutCount; cut++) {
            positionSpread += Math.abs(cuts[0][cut] - cuts[0][0]);
            heightSpread += Math.abs(cuts[1][cut] - cuts[1][0]);
        }
        double[] keys = cuts[positionSpread * millimetresPerCell >= heightSpread ? 0 : 1];
        for (int cut = 1; cut < cutCount; cut++) {
            for (int index = cut; index > 0 && keys[index] < keys[index - 1]; index--) {
                for (double[] values : cuts) {
                    double swapped = values[index];
                    values[index] = values[index - 1];
                    values[index - 1] = swapped;
                }
            }
        }
    }

    private void addSegment(int axis, int line, double left, double leftHeight, double right, double rightHeight) {
        double slope = right > left ? (rightHeight - leftHeight) / (right - left) : 0;
        int end = axis == 0 ? (int) Math.min(Math.ceil(right - 0.5), windowEnd[0]) : 0;
        for (int col = (int) Math.max(Math.ceil(left - 0.5), windowStart[0]); col < end; col++) {
            crossings = crossingCount < crossings.length ? crossings : Arrays.copyOf(crossings, 2 * crossingCount);
            crossings[crossingCount++] = Spans.toKey(line * cols + col, leftHeight + slope * (col + 0.5 - left));
        }
        if (surface == null) {
            return;
        }
        int first = (int) Math.max(Math.floor(left - margin), windowStart[axis]);
        int last = (int) Math.min(Math.floor(right + margin), windowEnd[axis] - 1);
        int stride = Math.abs(slope) > millimetresPerCell ? 1 : Math.max(last - first, 1);
        boolean isUpright = right - left < CUTTER_MARGIN_CELLS;
        for (int index = first; index <= last; index += stride) {
            double from = isUpright ? leftHeight : leftHeight + slope * (Math.clamp(index, left, right) - left);
            double to = isUpright ? rightHeight : leftHeight + slope * (Math.clamp(index + 1.0, left, right) - left);
            surface.add(
                    axis == 0 ? line * cols + index : index * cols + line,
                    Math.min(from, to) - heightMargin,
                    Math.max(from, to) + heightMargin);
        }
    }
}
