package dev.wayout.read.ifc;

import dev.wayout.building.bim.FloorExtractor;
import dev.wayout.building.bim.ModelFloor;
import dev.wayout.geometry.ColumnGrid;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.layer.MapInfo;
import dev.wayout.read.map.CellsPerUnit;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.Pose;
import dev.wayout.read.map.ReadOptions;
import dev.wayout.read.map.SourceImage;
import dev.wayout.read.step.StepFile;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Reads an IFC model as one map for each floor. As in a DXF, a column is the model's X and a row its negated Y, but in metres. */
public final class IfcMapReader implements MapReader {
    private static final double MIN_CELL_SIZE = 0.01;

    /** With larger cells, doorways close and treads merge. */
    private static final double MAX_CELL_SIZE = 0.15;

    private static final int WALL_COLOUR = 0x30343C;
    private static final int FURNITURE_COLOUR = 0xA89F91;
    private static final int STAIR_COLOUR = 0xEFE6D2;
    private static final int RISER_COLOUR = 0xB8A67E;
    private static final int WHITE = 0xFFFFFF;

    private record OpenedModel(
            ColumnGrid columns, Map<String, List<ModelReader.Shape>> shapesByType, List<ModelFloor> floors) {}

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        return IfcFiles.isModel(content);
    }

    @Override
    public ParsedMap read(OpenedInput content, ReadOptions options) {
        throw content.input.error(
                "an IFC model has its own floors; give it as the only map of a route, a survey or a scenario");
    }

    @Override
    public List<ParsedMap> readFloors(OpenedInput content, ReadOptions options) throws IOException {
        OpenedModel opened = openModel(content, options);
        if (opened.floors.isEmpty()) {
            throw content.input.error(
                    "it has no floor to stand on: no IfcSlab lies in a room or under a roof; export it with its slabs, and do not hide them");
        }
        return opened.floors.stream().map(floor -> createMap(opened, floor)).toList();
    }

    @Override
    public MapInfo inspect(OpenedInput content, ReadOptions options) throws IOException {
        OpenedModel opened = openModel(content, options);
        ColumnGrid columns = opened.columns;
        SourceImage.RowReader overview = opened.floors.stream()
                .max(Comparator.comparingInt(floor -> floor.exits().size()))
                .map(floor -> createRowReader(floor.drawing()))
                .orElse((_, rgb) -> Arrays.fill(rgb, WHITE));
        return new MapInfo(
                1,
                "metres",
                Optional.of(1.0),
                new Rectangle2D.Double(
                        columns.origin().x(),
                        -columns.origin().y(),
                        columns.cols() * columns.cellSize(),
                        columns.rows() * columns.cellSize()),
                true,
                ModelLayers.listLayers(opened.shapesByType, columns, OptionalDouble.empty()),
                opened.floors.stream()
                        .map(floor -> new MapInfo.StoreyInfo(
                                floor.storey().name(),
                                floor.z(),
                                floor.storey().drawnDoors().size(),
                                floor.exits().size()))
                        .toList(),
                _ -> overview.toImage(columns.cols(), columns.rows()));
    }

    private static OpenedModel openModel(OpenedInput content, ReadOptions options) throws IOException {
        if (options.scale().isPresent()
                || options.cellSize()
                        .filter(size -> size < MIN_CELL_SIZE || size > MAX_CELL_SIZE)
                        .isPresent()) {
            throw content.input.error("an IFC model has its own scale; --cell-size only sets its resolution, from "
                    + MIN_CELL_SIZE + " to " + MAX_CELL_SIZE + " m");
        }
        StepFile file = IfcFiles.open(content);
        try {
            return content.input.withErrorLocation(() -> {
                ModelReader reader = new ModelReader(file, options.layerRules());
                ColumnGrid columns = FloorExtractor.createGrid(reader.model, options.cellSize());
                return new OpenedModel(
                        columns,
                        reader.shapesByType,
                        new FloorExtractor(
                                        reader.model,
                                        columns,
                                        options.bodyWidth().orElse(FloorExtractor.BODY_WIDTH))
                                .extractFloors());
            });
        } catch (StackOverflowError _) {
            throw content.input.error("its shapes or placements are nested too deeply; export it again");
        }
    }

    private static ParsedMap createMap(OpenedModel opened, ModelFloor floor) {
        ColumnGrid columns = opened.columns;
        double size = columns.cellSize();
        Vector3 origin = columns.origin();
        SourceImage image = new SourceImage(
                Optional.of(createRowReader(floor.drawing())),
                new CellsPerUnit(1 / size, 1 / size, true, -origin.y(), origin.x()),
                false,
                () -> 0,
                List.of(),
                List.of(),
                new SourceImage.Content(
                        List.of(),
                        List.of(),
                        () -> ModelLayers.listLayers(opened.shapesByType, columns, OptionalDouble.of(floor.z())),
                        false));
        return ParsedMap.ofModelFloor(
                floor, new Pose(columns.rows(), size, origin.x(), origin.y() - columns.rows() * size, 0), image);
    }

    private static SourceImage.RowReader createRowReader(ModelFloor.Drawing drawing) {
        return (row, rgb) -> Arrays.setAll(rgb, col -> getColour(drawing, row * rgb.length + col));
    }

    private static int getColour(ModelFloor.Drawing drawing, int cell) {
        if (drawing.walls().contains(cell)) {
            return drawing.stairs().contains(cell) ? RISER_COLOUR : WALL_COLOUR;
        }
        if (drawing.furniture().contains(cell)) {
            return FURNITURE_COLOUR;
        }
        if (drawing.stairs().contains(cell)) {
            return drawing.risers().contains(cell) ? RISER_COLOUR : STAIR_COLOUR;
        }
        return drawing.hidden().contains(cell) ? SourceImage.fadeColour(0) : WHITE;
    }
}
