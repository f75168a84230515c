package dev.wayout.read.raster;

import dev.wayout.building.grid.Morphology;
import dev.wayout.building.grid.PlanMasks;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.LayerRule;
import dev.wayout.read.layer.Role;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.SourceImage;
import dev.wayout.search.collections.CellSet;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The two layers of a picture: the ink that a disc as wide as a wall can cover, and the rest. */
final class InkLayers {
    private static final String THICK = "thick";
    private static final String THIN = "thin";

    /** The radius in pixels up to which line widths are measured. */
    private static final int MAX_RADIUS = 24;

    /** Lighter ink is never thick, since the pale edges of thin lines would merge them. */
    private static final int MAX_DARK_LEVEL = 215;

    private final List<LayerRule> rules;
    private final Map<String, CellSet> cellsByName;
    private final String splitText;

    /** The ink that is no wall. */
    private final CellSet hidden;

    /** @param wallThickness in the units of {@code grid}; if empty, it is estimated */
    InkLayers(DecodedImage image, Grid grid, Optional<Double> wallThickness, List<LayerRule> rules) {
        this.rules = rules;
        Grid pixels = grid.withCellSize(1);
        CellSet ink = PlanMasks.fillFloor(pixels, pixels.floorAt(0)).removeAll(CellSet.openOf(pixels));
        byte[] greys = image.readGreyLevels();
        CellSet dark = CellSet.openOf(Grid.of(
                                grid.rows(),
                                grid.cols(),
                                (row, col) -> (greys[row * grid.cols() + col] & 255) <= MAX_DARK_LEVEL)
                        .withCellSize(1))
                .retainAll(ink);
        double diameter = wallThickness
                .map(thickness -> thickness / grid.cellSize().orElse(1))
                .orElseGet(() -> estimateWallThickness(dark));
        splitText = grid.cellSize().isPresent()
                ? String.format(
                        Locale.ROOT, "%.3f m", diameter * grid.cellSize().getAsDouble())
                : Math.round(diameter) + " pixels";
        // The dilation restores the pale edges, and the corners that the disc cannot reach.
        CellSet thick = Morphology.dilate(Morphology.open(dark, diameter), Math.max(diameter / 4, 2))
                .retainAll(ink);
        cellsByName = Map.of(THICK, thick, THIN, ink.removeAll(thick));
        hidden = selectCells(role -> role != Role.WALL);
    }

    static Role getThinRole(List<LayerRule> rules) {
        return getRole(rules, THIN);
    }

    List<Layer> listLayers() {
        return Stream.of(THICK, THIN)
                .map(name -> new Layer(
                        name,
                        (name.equals(THICK) ? "from " : "below ") + splitText,
                        getCells(name).count(),
                        getRole(rules, name),
                        name.equals(THICK) && !getCells(name).isEmpty() ? Role.WALL : Role.HIDE,
                        graphics -> paintCells(graphics, getCells(name))))
                .toList();
    }

    /** Returns {@code map} with only its wall layers as walls, and with the doors of its door layers. */
    ParsedMap applyRoles(ParsedMap map) {
        CellSet doorInk = selectCells(role -> role == Role.DOOR);
        ParsedMap opened = map.withOpenings(CellSet.openOf(map.grid()).addAll(hidden), List.of());
        return doorInk.isEmpty()
                ? opened
                : DoorDrawer.addSpanningDoors(
                        opened, (row, col) -> doorInk.contains(map.grid().index(row, col)));
    }

    boolean isHidden(Cell cell) {
        return hidden.contains(cell);
    }

    /** Returns {@code colours} with the ink that is no wall pale. */
    SourceImage.RowReader fadeHidden(SourceImage.RowReader colours) {
        return (row, rgb) -> {
            colours.read(row, rgb);
            Arrays.setAll(
                    rgb, col -> hidden.contains(row * rgb.length + col) ? SourceImage.fadeColour(rgb[col]) : rgb[col]);
        };
    }

    private CellSet selectCells(Predicate<Role> test) {
        return cellsByName.keySet().stream()
                .filter(name -> test.test(getRole(rules, name)))
                .map(this::getCells)
                .reduce(new CellSet(getCells(THICK).grid()), CellSet::addAll);
    }

    private static Role getRole(List<LayerRule> rules, String name) {
        return LayerRule.findRole(rules, List.of(name)).orElse(Role.WALL);
    }

    private CellSet getCells(String name) {
        return Objects.requireNonNull(cellsByName.get(name));
    }

    /** Splits the granulometry of the ink, as length of line by the logarithm of its width, with Otsu's method. */
    private static double estimateWallThickness(CellSet ink) {
        double[] lengths = new double[MAX_RADIUS];
        int area = ink.count();
        for (int radius = 0; radius < MAX_RADIUS && area > 0; radius++) {
            int wider = Math.min(Morphology.open(ink, 2 * radius + 3).count(), area);
            lengths[radius] = (area - wider) / (2 * radius + 1.5);
            area = wider;
        }
        return 2
                        * IntStream.range(1, MAX_RADIUS)
                                .boxed()
                                .max(Comparator.comparingDouble(split -> computeSeparation(lengths, split)))
                                .orElseThrow()
                + 1;
    }

    /** Returns the between-class variance of the radii below {@code split} and the others. */
    private static double computeSeparation(double[] lengths, int split) {
        double[] weights = new double[2];
        double[] sums = new double[2];
        for (int radius = 0; radius < lengths.length; radius++) {
            weights[radius < split ? 0 : 1] += lengths[radius];
            sums[radius < split ? 0 : 1] += lengths[radius] * Math.log(2 * radius + 1.5);
        }
        return weights[0] * weights[1] == 0
                ? 0
                : weights[0] * weights[1] * Math.pow(sums[0] / weights[0] - sums[1] / weights[1], 2);
    }

    private static void paintCells(Graphics2D graphics, CellSet cells) {
        cells.toCells().forEachRun((row, col, length) -> graphics.fillRect(col, row, length, 1));
    }
}
