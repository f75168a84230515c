package dev.wayout.draw;

import dev.wayout.Census;
import dev.wayout.Survey;
import dev.wayout.Verdict;
import dev.wayout.draw.GridRenderer.CellWindow;
import dev.wayout.draw.style.Hatch;
import dev.wayout.draw.style.Palette;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.read.UnitFormat;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** A colour and a hatch pattern for each cell of a survey, by its exit distance or its leave-by time. */
public final class HeatMap {
    /** An image aligned with the floor's top left corner. It covers {@code rows} × {@code cols} cells, which may exceed the floor. */
    public record Overlay(BufferedImage image, double rows, double cols) {}

    final Survey survey;
    final Verdict verdict;
    private final boolean showsLeaveBy;
    private final boolean hasCaughtCells;
    private final boolean hasCellsOverLimit;
    private final int[] stops;
    private final double maxValue;

    public HeatMap(Survey survey, Check check, boolean showsLeaveBy) {
        this.survey = survey;
        this.showsLeaveBy = showsLeaveBy;
        Grid grid = survey.router().grid();
        verdict = survey.check(check);
        hasCaughtCells = survey.census().caught() > 0;
        hasCellsOverLimit = verdict.over() > 0;
        stops = showsLeaveBy ? Palette.URGENCY : Palette.HEAT;
        maxValue = showsLeaveBy
                ? IntStream.range(0, grid.rows() * grid.cols())
                        .mapToDouble(cell -> survey.leaveBy(cell / grid.cols(), cell % grid.cols()))
                        .filter(Double::isFinite)
                        .reduce(0, Math::max)
                : survey.census().farthest().map(Census.Farthest::distance).orElse(0.0);
    }

    public boolean showsLeaveBy() {
        return showsLeaveBy;
    }

    /** Returns the upper bound of the colour scale, which starts at 0. */
    public double maxValue() {
        return maxValue;
    }

    /** Returns the evenly spaced gradient stops as {@code #rrggbb}. */
    public List<String> stops() {
        return Palette.formatColours(stops);
    }

    /** Renders {@code floor} without title or legend, blank if there is no exit. Without {@code withWalls}, multiply the image with the floor's source image. */
    public Overlay renderOverlay(Floor floor, boolean withWalls) {
        return renderOverlay(survey, survey.scenario(), floor, withWalls, this::getColour, this::getHatch);
    }

    /** As {@link #renderOverlay(Floor, boolean)}, without colours or hatch patterns. */
    public Overlay renderPlainOverlay(Floor floor, boolean withWalls) {
        return renderOverlay(
                survey, survey.scenario(), floor, withWalls, (_, _) -> Palette.BACKGROUND, (_, _) -> Hatch.NONE);
    }

    static Overlay renderOverlay(
            Survey survey,
            Scenario scenario,
            Floor floor,
            boolean withWalls,
            IntBinaryOperator colours,
            GridRenderer.Hatching hatching) {
        Grid grid = survey.router().grid();
        GridRenderer renderer =
                new GridRenderer(grid, CellWindow.of(floor), survey.access(), new BackgroundImage(Map.of(), withWalls));
        BufferedImage image = scenario.exits().isEmpty()
                ? renderer.paint((_, _) -> Palette.BACKGROUND, (_, _) -> Hatch.NONE)
                : renderer.paint(colours, hatching);
        Graphics2D graphics = image.createGraphics();
        int width = (int) Math.ceil(renderer.cellWidth());
        int height = (int) Math.ceil(renderer.cellHeight());
        ObjIntConsumer<List<Cell>> fill = (cells, colour) -> {
            graphics.setColor(new Color(colour));
            for (Cell cell : cells) {
                if (floor.contains(cell.row(), cell.col())) {
                    graphics.fillRect((int) renderer.x(cell.col()), (int) renderer.y(cell.row()), width, height);
                }
            }
        };
        grid.doors().forEach(door -> fill.accept(door.cells(), Palette.DOOR));
        scenario.threats().forEach(threat -> fill.accept(threat.cells(), Palette.THREAT));
        scenario.exits()
                .forEach(exit -> fill.accept(exit.cells(), scenario.isClosed(exit) ? Palette.CLOSED : Palette.EXIT));
        return new Overlay(image, image.getHeight() / renderer.cellHeight(), image.getWidth() / renderer.cellWidth());
    }

    /** A cell with an infinite value has the floor colour. */
    int getColour(int row, int col) {
        double value = showsLeaveBy ? survey.leaveBy(row, col) : survey.distance(row, col);
        return Double.isInfinite(value) ? Palette.FLOOR : Palette.sampleGradient(stops, value, maxValue);
    }

    Hatch getHatch(int row, int col) {
        if (verdict.isUndecided(row, col)) {
            return Hatch.UNDECIDED;
        }
        if (verdict.hasNoWayOut(row, col)) {
            return Hatch.CUT_OFF;
        }
        if (verdict.isFurniture(row, col)) {
            return Hatch.FURNITURE;
        }
        if (hasCaughtCells && survey.isCaught(row, col)) {
            return Hatch.CAUGHT;
        }
        boolean isOver = hasCellsOverLimit && survey.isOver(verdict.check().limit(), row, col);
        return isOver || verdict.failsNearWall(row, col) ? Hatch.OVER_LIMIT : Hatch.NONE;
    }

    /** Adds the colour scale, and each hatch pattern that occurs. */
    void addTo(FigureLegend legend, UnitFormat units) {
        if (showsLeaveBy) {
            legend.addColourBar("leave by time  0", TextFormats.formatNumber(maxValue), stops);
        } else {
            legend.addColourBar("distance to an exit  0", units.formatDistance(maxValue), stops);
        }
        addHatchedArea(legend, units, "caught", survey.census().caught(), Hatch.CAUGHT);
        if (hasCellsOverLimit) {
            String limit = units.formatDistance(verdict.check().limit());
            addHatchedArea(legend, units, "over " + limit, verdict.over(), Hatch.OVER_LIMIT);
        } else if (verdict.nearWalls() > 0) {
            legend.addArea("no safe route within the limit", Palette.FLOOR, Hatch.OVER_LIMIT);
        }
        addHatchedArea(legend, units, "excused as furniture", verdict.furniture(), Hatch.FURNITURE);
        if (!verdict.failingObstacles().isEmpty()
                || verdict.check().undecided().stream().anyMatch(area -> area.size() > 1)) {
            legend.addArea("not judged", Palette.FLOOR, Hatch.UNDECIDED);
        }
        addHatchedArea(legend, units, "no way out", verdict.noWayOut(), Hatch.CUT_OFF);
    }

    private static void addHatchedArea(
            FigureLegend legend, UnitFormat units, String label, int cellCount, Hatch hatch) {
        if (cellCount > 0) {
            legend.addArea(label + ": " + units.formatCellsAndArea(cellCount), Palette.FLOOR, hatch);
        }
    }
}
