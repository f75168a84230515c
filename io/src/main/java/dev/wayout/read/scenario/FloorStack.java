package dev.wayout.read.scenario;

import dev.wayout.building.Doorway;
import dev.wayout.building.Footprint;
import dev.wayout.building.Storey;
import dev.wayout.building.bim.ModelFloor;
import dev.wayout.building.grid.StoreyLayout;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.PlaceException;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.CellsPerUnit;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import dev.wayout.read.map.SourceImage;
import dev.wayout.read.options.AreaSpec;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.Options;
import dev.wayout.read.options.UnitChecker;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** The maps of a scenario's floors, their layout in one grid, and the resolution of areas on them. */
final class FloorStack {
    /** A floor as it was read, with the settings that apply to it. Its name is empty if it is the only map. */
    record FloorMap(String name, NamedInput input, ParsedMap map, LayeredOptions settings) {
        static List<FloorMap> read(String name, OpenedInput content, LayeredOptions settings, PlanCache cache)
                throws IOException {
            ReadOptions options = settings.toReadOptions(
                    !name.isEmpty(),
                    MapFormats.isModelSpace(content) ? findOutlineBounds(name, settings) : Optional.empty(),
                    MapFormats.isBuildingModel(content));
            return cache.readFloors(name, content, options).stream()
                    .map(map -> new FloorMap(
                            map.metadata()
                                    .modelFloor()
                                    .map(floor -> floor.storey().name())
                                    .orElse(name),
                            content.input,
                            map.metadata().isOwnHazard() || map.isImage()
                                    ? map
                                    : options.metresPerUnit(OptionalDouble.empty())
                                            .map(map::withCellSize)
                                            .orElse(map),
                            settings))
                    .toList();
        }

        /** Returns the bounds of the floor's outline in a model space, whose row is the negated Y. */
        private static Optional<Rectangle2D> findOutlineBounds(String name, LayeredOptions settings) {
            boolean xy = settings.layers().stream().anyMatch(OptionValues::isXy);
            return settings.get(Options.OUTLINE)
                    .map(outline -> outline.withDefaultFloor(name))
                    .filter(outline -> outline.points().getFirst().floor().equals(name))
                    .flatMap(outline -> outline.points().stream()
                            .<Rectangle2D>map(point -> new Rectangle2D.Double(
                                    xy ? point.first() : point.second(), xy ? -point.second() : point.first(), 0, 0))
                            .reduce(Rectangle2D::createUnion));
        }

        /** Whether it is a picture with a scale, or a floor of a building model. */
        boolean isPlan() {
            return map.isImage() && map.grid().cellSize().isPresent();
        }

        boolean hasLayerRules() {
            return !settings.getAll(Options.LAYER).isEmpty();
        }

        Storey toStorey() {
            return map.metadata()
                    .modelFloor()
                    .map(ModelFloor::storey)
                    .orElseGet(() -> new Storey(
                            name,
                            map.grid(),
                            map.metadata().doors().stream()
                                    .map(cells -> new Doorway(Optional.empty(), cells, OptionalDouble.empty()))
                                    .toList()));
        }

        boolean isDrawing() {
            return map.metadata().sourceImage().filter(SourceImage::isDrawing).isPresent();
        }

        CellsPerUnit cellsPerUnit() {
            return map.metadata().sourceImage().map(SourceImage::cellsPerUnit).orElse(CellsPerUnit.IDENTITY);
        }
    }

    private static final int MAX_POINTS = 100_000;
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    final List<FloorMap> maps;
    final CoordinateTransform coordinates;
    final StoreyLayout layout;

    FloorStack(NamedInput input, List<FloorMap> maps) {
        this.maps = maps;
        FloorLayers.checkRules(maps.stream()
                .map(floor -> new FloorLayers(floor.input, floor.settings, floor.map::listLayers))
                .toList());
        this.layout = input.withErrorLocation(
                () -> new StoreyLayout(maps.stream().map(FloorMap::toStorey).toList()));
        this.coordinates = new CoordinateTransform(
                layout.floors(),
                maps.stream().map(floorMap -> floorMap.map.metadata().pose()).toList(),
                maps.stream().map(FloorMap::cellsPerUnit).toList());
    }

    /** Reads the maps of a scenario, or a bare map. */
    static FloorStack read(OpenedInput content, LayeredOptions settings, PlanCache cache) throws IOException {
        return new FloorStack(
                content.input,
                MapFiles.readEach(
                                content,
                                settings,
                                (name, map, floorSettings) -> FloorMap.read(name, map, floorSettings, cache))
                        .stream()
                        .flatMap(List::stream)
                        .toList());
    }

    boolean isModel() {
        return maps.getFirst().map.metadata().modelFloor().isPresent();
    }

    /** Returns what {@code extractor} finds on each floor of a building model. */
    <T> List<T> collectFromModel(BiFunction<ModelFloor, Floor, Stream<T>> extractor) {
        return IntStream.range(0, maps.size())
                .boxed()
                .flatMap(index -> maps.get(index).map.metadata().modelFloor().stream()
                        .flatMap(model -> extractor.apply(model, layout.floors().get(index))))
                .toList();
    }

    FloorMap findMap(Cell cell) {
        return maps.get(coordinates.floors().indexOf(coordinates.floorOf(cell)));
    }

    /** Returns the groups of cells that each floor's map marks, as cells of the grid. */
    List<List<Cell>> collectCellGroups(Function<ParsedMap, List<List<Cell>>> extractor) {
        return maps.stream()
                .flatMap(floorMap ->
                        extractor.apply(floorMap.map).stream().map(cells -> layout.toCells(floorMap.name, cells)))
                .toList();
    }

    /** Returns the doors that the maps show, in cells of the grid. */
    List<Doorway> listDrawnDoors() {
        return maps.stream()
                .flatMap(floor -> floor.toStorey().drawnDoors().stream()
                        .map(door -> new Doorway(door.name(), layout.toCells(floor.name, door.cells()), door.width())))
                .toList();
    }

    /** Returns the cells of an area, walls included, in reading order. */
    List<Cell> toCells(AreaSpec area, boolean xy) {
        return layout.toCells(toFootprint(area, xy));
    }

    Footprint toFootprint(AreaSpec area, boolean xy) {
        List<Cell> corners = area.points().stream()
                .map(point ->
                        coordinates.cellOf(point.withDefaultFloor(area.points().getFirst()), xy))
                .toList();
        Floor floor = coordinates.floorOf(corners.getFirst());
        for (Cell corner : corners) {
            if (!layout.grid().contains(corner.row(), corner.col())) {
                coordinates.withErrorLocation(
                        area.location(), xy, () -> PlaceException.requireOpen(layout.grid(), corner, "a position"));
            }
            if (!coordinates.floorOf(corner).equals(floor)) {
                throw new InvalidInputException(area.location(), "an area must lie on one floor");
            }
        }
        List<Cell> vertices = switch (area.shape()) {
            case RECTANGLE -> coordinates.extendToPixels(corners.getFirst(), corners.getLast());
            case LINE -> corners;
            case POLYGON ->
                Stream.concat(corners.stream(), Stream.of(corners.getFirst())).toList();
        };
        Coordinate[] points = vertices.stream()
                .map(layout::toLocation)
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new);
        Geometry geometry = switch (area.shape()) {
            case RECTANGLE -> GEOMETRY.toGeometry(new Envelope(points[0], points[1]));
            case LINE -> GEOMETRY.createLineString(points);
            case POLYGON -> GEOMETRY.createPolygon(points);
        };
        return new Footprint(
                floor.name(),
                geometry,
                UnitChecker.resolveLength(area.width(), "width", area.location(), layout.grid()));
    }

    /** Positions that each floor's map names, as cells of the grid. */
    <T> List<T> collectPoints(Function<ParsedMap, List<T>> extractor, BiFunction<T, Floor, T> move) {
        return IntStream.range(0, maps.size())
                .boxed()
                .flatMap(floorIndex -> extractor.apply(maps.get(floorIndex).map).stream()
                        .limit(MAX_POINTS)
                        .map(own -> move.apply(own, coordinates.floors().get(floorIndex))))
                .toList();
    }
}
