package dev.wayout.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.building.grid.Region;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.UnionFind;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

class NavigationMeshTest {
    private static final double CELL_SIZE = 0.1;

    /** Noise of several densities, or slanted bars. */
    private static Grid generateGrid(int seed) {
        Random random = new Random(seed);
        int rows = 2 + random.nextInt(70);
        int cols = 2 + random.nextInt(70);
        double density = seed % 2 == 0 ? 0.5 * Math.pow(random.nextDouble(), 3) : 0;
        List<LineSegment> bars = Stream.generate(() -> new LineSegment(
                        random.nextDouble(cols),
                        random.nextDouble(rows),
                        random.nextDouble(cols),
                        random.nextDouble(rows)))
                .limit(random.nextInt(9))
                .toList();
        double halfWidth = random.nextDouble(0.4, 3);
        return Grid.of(
                        rows,
                        cols,
                        (row, col) -> random.nextDouble() >= density
                                && bars.stream().allMatch(bar -> bar.distance(new Coordinate(col, row)) > halfWidth))
                .withCellSize(CELL_SIZE);
    }

    private static Coordinate toCentre(int row, int col) {
        return new Coordinate((col + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE);
    }

    @Test
    void meshCoversFloorAndNoWall() {
        for (int seed = 0; seed < 1500; seed++) {
            Grid grid = generateGrid(seed);
            CellSet floor = CellSet.openOf(grid);
            NavigationMesh mesh = new NavigationMesh(floor, new CellSet(grid), 0);
            assertThat(mesh.streamFloorTriangles().allMatch(triangle -> mesh.computeArea(triangle) > 1e-9))
                    .as("seed %d", seed)
                    .isTrue();
            for (int row = 0; row < grid.rows(); row++) {
                for (int col = 0; col < grid.cols(); col++) {
                    boolean isInMesh = mesh.isFloor(mesh.locate(toCentre(row, col), 0));
                    if (isInMesh != grid.isOpen(row, col)) {
                        assertThat(!isInMesh && touchesWall(grid, row, col))
                                .as("seed %d, cell %d,%d", seed, row, col)
                                .isTrue();
                    }
                }
            }
        }
    }

    private static boolean touchesWall(Grid grid, int row, int col) {
        return IntStream.range(0, 9).anyMatch(index -> !grid.isOpen(row + index / 3 - 1, col + index % 3 - 1));
    }

    @Test
    void meshHasComponentsOfGrid() {
        for (int seed = 0; seed < 1500; seed++) {
            Grid grid = generateGrid(seed);
            NavigationMesh mesh = new NavigationMesh(CellSet.openOf(grid), new CellSet(grid), 0);
            UnionFind components = new UnionFind(mesh.getTriangleCount());
            mesh.streamFloorTriangles()
                    .flatMap(triangle -> IntStream.range(3 * triangle, 3 * triangle + 3))
                    .filter(edge -> mesh.getTwin(edge) >= 0)
                    .forEach(edge -> components.union(edge / 3, mesh.getTwin(edge) / 3));
            assertThat(mesh.streamFloorTriangles()
                            .map(components::findRoot)
                            .distinct()
                            .count())
                    .as("seed %d", seed)
                    .isEqualTo(Region.findAll(CellSet.openOf(grid), false).count());
        }
    }

    @Test
    void smallObstacleCountsAsFloor() {
        Grid grid = Grid.of(50, 50, (row, col) -> Math.hypot(row - 25, col - 25) > 5)
                .withCellSize(CELL_SIZE);
        NavigationMesh ignoring = new NavigationMesh(CellSet.openOf(grid), new CellSet(grid), 1.3);
        NavigationMesh keeping = new NavigationMesh(CellSet.openOf(grid), new CellSet(grid), 0.9);
        assertThat(ignoring.isFloor(ignoring.locate(toCentre(25, 25), 0))).isTrue();
        assertThat(keeping.isFloor(keeping.locate(toCentre(25, 25), 0))).isFalse();
    }
}
