package dev.wayout.read.map;

import dev.wayout.Exits;
import dev.wayout.building.bim.ModelFloor;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.read.layer.Layer;
import dev.wayout.search.collections.CellSet;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The contents of a map file.
 *
 * @param exits unnamed, in row-major order
 * @param threats the cells of all threats
 */
public record ParsedMap(Grid grid, List<Cell> starts, List<Exit> exits, List<Cell> threats, Metadata metadata) {
    /**
     * Data that only some formats provide.
     *
     * @param files the other files that were read for this map
     * @param warnings for the user, about how the file was read
     * @param isOwnHazard whether the map's file is also a hazard, as a fire simulation is
     */
    public record Metadata(
            Optional<Pose> pose,
            List<Path> files,
            List<String> warnings,
            List<List<Cell>> doors,
            Optional<SourceImage> sourceImage,
            boolean isOwnHazard,
            Optional<ModelFloor> modelFloor) {}

    /** A map without markers, at {@code pose} in a world coordinate system. */
    public static ParsedMap ofWorldGrid(Grid grid, Pose pose, List<Path> files, boolean isOwnHazard) {
        Metadata metadata = new Metadata(
                Optional.of(pose), files, List.of(), List.of(), Optional.empty(), isOwnHazard, Optional.empty());
        return new ParsedMap(grid.withCellSize(pose.resolution()), List.of(), List.of(), List.of(), metadata);
    }

    /** One floor of a building model, which has its own named doors and exits. */
    public static ParsedMap ofModelFloor(ModelFloor floor, Pose pose, SourceImage image) {
        Metadata metadata = new Metadata(
                Optional.of(pose), List.of(), List.of(), List.of(), Optional.of(image), false, Optional.of(floor));
        return new ParsedMap(floor.storey().raster(), List.of(), List.of(), List.of(), metadata);
    }

    /** Also replaces the resolution of the pose, so that positions and distances have one scale. */
    public ParsedMap withCellSize(double metres) {
        Optional<Pose> pose = metadata.pose.map(world -> world.withResolution(metres));
        return with(grid.withCellSize(metres), pose, metadata.warnings, metadata.doors, metadata.sourceImage);
    }

    public ParsedMap withMarkers(List<Cell> newStarts, List<Exit> newExits) {
        return new ParsedMap(grid, newStarts, newExits, threats, metadata);
    }

    /** Returns a copy with {@code warnings} before its own. */
    public ParsedMap withWarnings(List<String> warnings) {
        List<String> all =
                Stream.concat(warnings.stream(), metadata.warnings.stream()).toList();
        return with(grid, metadata.pose, all, metadata.doors, metadata.sourceImage);
    }

    public ParsedMap withPose(Optional<Pose> pose) {
        return with(grid, pose, metadata.warnings, metadata.doors, metadata.sourceImage);
    }

    public ParsedMap withSourceImage(SourceImage sourceImage) {
        return with(grid, metadata.pose, metadata.warnings, metadata.doors, Optional.of(sourceImage));
    }

    /** Returns a copy with {@code open} as its open cells, and with {@code doors} added in reading order. */
    public ParsedMap withOpenings(CellSet open, List<List<Cell>> doors) {
        List<List<Cell>> all = Stream.concat(metadata.doors.stream(), doors.stream())
                .sorted(Comparator.comparingInt(cells ->
                        grid.index(cells.getFirst().row(), cells.getFirst().col())))
                .toList();
        return with(open.toGrid(), metadata.pose, metadata.warnings, all, metadata.sourceImage);
    }

    /** Empty if the format has no layers. */
    public List<Layer> listLayers() {
        return metadata.sourceImage.map(image -> image.content().layers().get()).orElse(List.of());
    }

    public boolean isImage() {
        return metadata.sourceImage.isPresent();
    }

    private ParsedMap with(
            Grid newGrid,
            Optional<Pose> pose,
            List<String> warnings,
            List<List<Cell>> doors,
            Optional<SourceImage> image) {
        Metadata changed =
                new Metadata(pose, metadata.files, warnings, doors, image, metadata.isOwnHazard, metadata.modelFloor);
        return new ParsedMap(newGrid, starts, exits, threats, changed);
    }

    /** Collects the cells of a map. Each cell is initially a wall. */
    public static final class Builder {
        private final int rows;
        private final int cols;
        private final long[] open;
        private final BitSet starts = new BitSet();
        private final BitSet exits = new BitSet();
        private final BitSet threats = new BitSet();
        private final BitSet doors = new BitSet();
        private boolean hasTerrain;

        public Builder(int rows, int cols) {
            this.rows = rows;
            this.cols = cols;
            this.open = new long[rows * cols / 64 + 2];
        }

        /** Opens the cell {@code index + i} for each set bit i of {@code cells}. */
        public void open(int index, long cells) {
            open[index >>> 6] |= cells << index;
            open[(index >>> 6) + 1] |= cells >>> 1 >>> ~index;
        }

        public void set(int index, CellType cellType) {
            open(index, cellType.isOpen() ? 1 : 0);
            switch (cellType.kind()) {
                case START -> starts.set(index);
                case EXIT -> exits.set(index);
                case THREAT -> threats.set(index);
                case DOOR -> doors.set(index);
                case FLOOR, WALL -> hasTerrain |= cellType.cost() > 1;
            }
        }

        /** {@code costs} is called only if some cell was set to terrain. */
        public ParsedMap build(Grid.CellCost costs) {
            Grid grid = Grid.ofBits(rows, cols, BitSet.valueOf(open));
            List<List<Cell>> doorCells = doors.isEmpty()
                    ? List.of()
                    : Exits.marked(grid, doors).stream().map(Exit::cells).toList();
            return new ParsedMap(
                    hasTerrain ? grid.withCosts(costs) : grid,
                    RunLengthCellList.of(grid, starts),
                    exits.isEmpty() ? List.of() : Exits.marked(grid, exits),
                    RunLengthCellList.of(grid, threats),
                    new Metadata(
                            Optional.empty(),
                            List.of(),
                            List.of(),
                            doorCells,
                            Optional.empty(),
                            false,
                            Optional.empty()));
        }
    }
}
