package dev.wayout.read.hazard;

import dev.wayout.model.Grid;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.Pose;
import dev.wayout.read.map.ReadOptions;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Reads the geometry of an FDS run as a map, at the finest mesh's resolution. Row 0 has the highest y. */
public final class FdsMapReader implements MapReader {
    /** In metres. Floor needs a surface within knee height of its elevation, and air from there to head height. */
    private static final double KNEE_HEIGHT = 0.3;

    static final double HEAD_HEIGHT = 1.8;

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        return SmvFile.supportsInput(content);
    }

    @Override
    public ParsedMap read(OpenedInput content, ReadOptions options) throws IOException {
        SmvFile run = new SmvFile(content);
        if (!options.legend().entries().isEmpty() || (options.cellSize().isPresent() && !options.isMultiFloor())) {
            throw content.input.error("a fire simulation takes no legend and no cell size; give its exits with --exit");
        }
        if (run.hasGeometry) {
            throw content.input.error(
                    "its GEOM solids are not read, so its walls are unknown; use a plan as the map, and this as --hazard");
        }
        double floor = run.resolveElevation(options.elevation());
        List<SmvFile.Mesh> meshes = run.meshes.stream()
                .filter(mesh -> mesh.getBounds().overlapsHeights(floor + KNEE_HEIGHT, floor + HEAD_HEIGHT))
                .toList();
        if (meshes.isEmpty()) {
            throw content.input.error("no mesh is at the elevation of " + floor + " m");
        }
        double size = meshes.stream()
                .flatMap(mesh -> Stream.of(mesh.nodes[0], mesh.nodes[1]))
                .mapToDouble(FdsMapReader::findMinCellSize)
                .min()
                .orElseThrow();
        Envelope extent = new Envelope();
        meshes.forEach(mesh -> extent.expandToInclude(mesh.getMin(0), mesh.getMin(1)));
        meshes.forEach(mesh -> extent.expandToInclude(mesh.getMax(0), mesh.getMax(1)));
        long rows = Math.round(extent.getHeight() / size);
        long cols = Math.round(extent.getWidth() / size);
        content.input.checkSize(rows, cols);
        Pose pose = new Pose((int) rows, size, extent.getMinX(), extent.getMinY(), 0);
        BoxRasterizer raster = new BoxRasterizer(pose, (int) cols);

        BitSet open = findSupportedCells(run, floor, raster);
        open.and(findEnclosedCells(meshes, floor, raster));
        meshes.stream()
                .flatMap(mesh -> mesh.obstacles.stream())
                .filter(box -> box.overlapsHeights(floor + KNEE_HEIGHT, floor + HEAD_HEIGHT))
                .forEach(box -> raster.clearOverlapped(open, box));
        if (open.isEmpty()) {
            throw content.input.error(
                    "it has no walkable floor at the elevation of " + TenabilityCriterion.formatNumber(floor)
                            + " m; give --elevation as the height of the floor's upper face");
        }
        return ParsedMap.ofWorldGrid(Grid.ofBits(pose.rows(), raster.cols(), open), pose, List.of(), true);
    }

    /** The cells with a solid surface near {@code floorZ}: the top of a permanent obstacle, or a mesh's closed bottom. */
    private static BitSet findSupportedCells(SmvFile run, double floorZ, BoxRasterizer raster) {
        BitSet supported = new BitSet();
        for (SmvFile.Mesh mesh : run.meshes) {
            if (Math.abs(mesh.getMin(2) - floorZ) <= KNEE_HEIGHT + Box.TOLERANCE) {
                BitSet bottom = new BitSet();
                raster.setCovered(bottom, mesh.getBounds());
                run.findFloorOpenings(mesh).forEach(box -> raster.clearOverlapped(bottom, box));
                supported.or(bottom);
            }
            for (int index = 0; index < mesh.obstacles.size(); index++) {
                Box box = mesh.obstacles.get(index);
                if (Math.abs(box.maxZ() - floorZ) <= KNEE_HEIGHT + Box.TOLERANCE
                        && !mesh.temporaryObstacles.contains(index)) {
                    raster.setCovered(supported, box);
                }
            }
        }
        return supported;
    }

    /** The cells that lie inside some mesh at every height from the knee to the head. */
    private static BitSet findEnclosedCells(List<SmvFile.Mesh> meshes, double floorZ, BoxRasterizer raster) {
        BitSet enclosed = new BitSet();
        enclosed.set(0, raster.pose().rows() * raster.cols());
        // A gap between meshes begins at the knee or at the top of a mesh.
        DoubleStream.concat(
                        DoubleStream.of(floorZ + KNEE_HEIGHT), meshes.stream().mapToDouble(mesh -> mesh.getMax(2)))
                .filter(z -> z < floorZ + HEAD_HEIGHT - Box.TOLERANCE)
                .distinct()
                .forEach(z -> {
                    BitSet inside = new BitSet();
                    meshes.stream()
                            .filter(mesh -> mesh.getMin(2) <= z + Box.TOLERANCE && mesh.getMax(2) > z + Box.TOLERANCE)
                            .forEach(mesh -> raster.setCovered(inside, mesh.getBounds()));
                    enclosed.and(inside);
                });
        return enclosed;
    }

    /** The file rounds each node, so the spacing of a uniform mesh is taken from its total length. */
    private static double findMinCellSize(double[] nodes) {
        double mean = (nodes[nodes.length - 1] - nodes[0]) / (nodes.length - 1);
        double minSpacing = IntStream.range(1, nodes.length)
                .mapToDouble(i -> nodes[i] - nodes[i - 1])
                .min()
                .orElseThrow();
        return minSpacing > mean * (1 - BoxRasterizer.EDGE_TOLERANCE) ? mean : minSpacing;
    }
}
