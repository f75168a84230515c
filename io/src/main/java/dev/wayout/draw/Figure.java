package dev.wayout.draw;

import dev.wayout.Access;
import dev.wayout.Router;
import dev.wayout.draw.GridRenderer.CellWindow;
import dev.wayout.draw.ShapePainter.Marker;
import dev.wayout.draw.style.Hatch;
import dev.wayout.draw.style.Palette;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Finding.Kind;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.model.Waypoint;
import dev.wayout.read.Plan;
import dev.wayout.read.UnitFormat;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The layout that all pictures share: a title, the map with markers, routes and labels, and a legend. */
final class Figure {
    private static final int MARGIN = 48;
    private static final int TOP = 112;
    private static final int MIN_WIDTH = 760;
    private static final int MAX_LEGEND_HEIGHT = 500;
    /** A threat with more cells is drawn as an area with one marker, and more doors are not labelled. */
    private static final int MAX_MARKERS = 40;

    private static final Set<Kind> MARKED_KINDS =
            Set.of(Kind.LEAK, Kind.UNJUDGED_AREA, Kind.SPLIT_EXIT, Kind.SHADING, Kind.NUMBERED_DOOR);

    final FigureLegend legend = new FigureLegend();

    final UnitFormat units;

    private final Grid grid;
    private final Scenario scenario;
    private final @Nullable Plan plan;
    private final CellWindow viewport;
    private final Access access;
    private final GridRenderer gridRenderer;
    private final BufferedImage image;
    private final ShapePainter painter;
    private final LabelLayout labels = new LabelLayout();
    private final int left;
    private final double cellSize;
    private final double markerRadius;

    /** A non-null {@code plan} adds its source images and axis ticks. A non-null {@code selectedFloor} is drawn alone. */
    Figure(
            @Nullable Plan plan,
            @Nullable Floor selectedFloor,
            Router router,
            Scenario scenario,
            IntBinaryOperator colours,
            GridRenderer.Hatching hatching) {
        this.plan = plan;
        this.scenario = scenario;
        grid = router.grid();
        units = plan != null ? plan.units() : UnitFormat.of(grid);
        access = router.access(scenario);
        List<Floor> floors = selectedFloor != null ? List.of(selectedFloor) : grid.floorsOrWhole();
        viewport = selectedFloor != null && !grid.floors().isEmpty()
                ? CellWindow.of(selectedFloor)
                : CellWindow.aroundBuilding(grid, scenario.exterior());
        gridRenderer = new GridRenderer(grid, viewport, access, BackgroundImage.of(plan, floors));
        int width = Math.max(gridRenderer.width(), MIN_WIDTH) + 2 * MARGIN;
        image = new BufferedImage(width, TOP + gridRenderer.height() + MAX_LEGEND_HEIGHT, BufferedImage.TYPE_INT_RGB);
        painter = new ShapePainter(image);
        left = (width - gridRenderer.width()) / 2;
        cellSize = Math.min(gridRenderer.cellWidth(), gridRenderer.cellHeight());
        markerRadius = Math.max(8, 0.34 * cellSize);
        painter.fill(new Rectangle2D.Double(0, 0, width, image.getHeight()), Palette.BACKGROUND);
        painter.drawImage(gridRenderer.paint(colours, hatching), left, TOP);
        double previousBottom = TOP - 44;
        for (Floor floor : floors) {
            boolean isWholeGrid = floor.name().isEmpty();
            CellWindow window = isWholeGrid ? viewport : CellWindow.of(floor);
            double top = TOP + gridRenderer.y(window.top());
            Rectangle2D box = new Rectangle2D.Double(
                    left, top, window.cols() * gridRenderer.cellWidth(), window.rows() * gridRenderer.cellHeight());
            double height = isWholeGrid ? gridRenderer.height() : box.getHeight();
            double floorWidth = isWholeGrid ? gridRenderer.width() : box.getWidth();
            painter.stroke(
                    new Rectangle2D.Double(left - 0.5, top - 0.5, floorWidth + 1, height + 1), Palette.CLOSED, 1);
            double axisHeight = plan != null && top - previousBottom >= 40 ? 20 : 0;
            if (plan != null) {
                new AxisTicks(painter, box, axisHeight > 0).draw(floor, window, plan.coordinateSystem());
            }
            double size = Math.min(top - previousBottom - axisHeight - 4, 18);
            if (!isWholeGrid && size >= 8) {
                painter.drawText(TextFormats.truncateName(floor.name()), left, top - axisHeight - 0.7 * size, size);
            } else if (!isWholeGrid) {
                addLabel(new Cell(floor.top(), 0), TextFormats.truncateName(floor.name()));
            }
            previousBottom = top + height;
        }
    }

    /** Draws a route. {@code weight} multiplies the default line width. */
    void drawRoute(List<Waypoint> points, int colour, double weight) {
        Set<List<Cell>> links = new HashSet<>();
        grid.links().forEach(link -> links.add(List.of(link.from(), link.to())));
        grid.links().forEach(link -> links.add(List.of(link.to(), link.from())));
        Path2D line = new Path2D.Double();
        Point2D last = toPixel(points.get(0));
        line.moveTo(last.getX(), last.getY());
        for (int i = 1; i < points.size(); i++) {
            Point2D next = toPixel(points.get(i));
            Cell cell = points.get(i).cell();
            if (!isVisible(cell) || links.contains(List.of(points.get(i - 1).cell(), cell))) {
                line.moveTo(next.getX(), next.getY());
                last = next;
            } else if (next.distance(last) >= 1) { // Sub-pixel segments are merged.
                line.lineTo(next.getX(), next.getY());
                for (double offset = 0; offset < next.distance(last); offset += 2) {
                    double fraction = offset / next.distance(last);
                    labels.addObstacle(
                            last.getX() + fraction * (next.getX() - last.getX()),
                            last.getY() + fraction * (next.getY() - last.getY()),
                            Math.min(cellSize, 2));
                }
                last = next;
            }
        }
        painter.drawLine(line, colour, weight * Math.clamp(0.3 * cellSize, 4, 9));
    }

    /** Draws findings, doors, links, threats and exits. A working exit is labelled with its name and its suffix, if any. */
    void drawScenario(List<Finding> findings, Map<Exit, String> labelSuffixes) {
        // The other kinds are already shown by hatching or by the marker of an exit.
        for (Finding finding : findings) {
            if (MARKED_KINDS.contains(finding.kind()) && finding.location().isPresent()) {
                Cell cell = finding.location().orElseThrow();
                drawMarker(cell, Marker.CLOSED, "finding");
                addLabel(cell, finding.kind().key());
            }
        }
        // The source image does not show them.
        List<Cell> givenWalls = plan != null && plan.isPicture() ? plan.givenWalls() : List.of();
        fillCells(
                givenWalls.stream()
                        .filter(cell -> !grid.isOpen(cell.row(), cell.col()))
                        .toList(),
                Palette.GIVEN_WALL,
                1);
        List<Door> doors = grid.doors().stream()
                .filter(door -> isVisible(door.cells().getFirst()))
                .toList();
        for (Door door : doors) {
            boolean closed = scenario.closedPassages().contains(door.name());
            fillCells(door.cells(), closed ? Palette.CLOSED : Palette.DOOR, 0.45);
            // The GlobalId of a model's door is no help as a label.
            if (plan != null && plan.model().isEmpty() && doors.size() <= MAX_MARKERS) {
                Cell middle = RunLengthCellList.middleOf(door.cells());
                labels.addSmall(TextFormats.truncateName(door.name()), x(middle), y(middle));
            }
            legend.addArea(closed ? "closed door" : "door", closed ? Palette.CLOSED : Palette.DOOR, Hatch.NONE);
        }

        (plan == null ? Map.<String, Cell>of() : plan.rooms()).forEach((name, cell) -> {
            if (isVisible(cell)) {
                labels.addSmall(TextFormats.truncateName(name), x(cell), y(cell));
            }
        });
        Set<Cell> labelledEnds = new HashSet<>();
        for (Link link : grid.links()) {
            boolean closed = scenario.closedPassages().contains(link.name());
            for (Cell end : List.of(link.from(), link.to())) {
                drawMarker(
                        end, closed ? Marker.CLOSED_LINK : Marker.LINK, closed ? "closed link" : "stair or other link");
                if (!link.name().isEmpty() && labelledEnds.add(end)) {
                    addLabel(end, TextFormats.truncateName(link.name()));
                }
            }
        }
        for (Threat threat : scenario.threats()) {
            drawArea(threat.cells(), Marker.THREAT, "threat");
            if (threat.cells().size() <= MAX_MARKERS) {
                threat.cells().forEach(cell -> drawMarker(cell, Marker.THREAT, "threat"));
            }
        }
        Set<Exit> narrow = new HashSet<>(access.tooNarrow());
        for (Exit exit : scenario.exits()) {
            String state = scenario.isClosed(exit) ? "closed" : narrow.contains(exit) ? "too narrow" : "";
            Cell middle = state.isEmpty()
                    ? drawArea(exit.cells(), Marker.EXIT, "exit")
                    : drawArea(exit.cells(), Marker.CLOSED, "exit not working");
            String suffix = state.isEmpty() ? labelSuffixes.getOrDefault(exit, "") : ": " + state;
            addLabel(middle, TextFormats.truncateName(exit.name()) + suffix);
        }
    }

    void drawMarker(Cell cell, Marker marker, String caption) {
        if (isVisible(cell)) {
            painter.drawMarker(marker, x(cell), y(cell), markerRadius);
            labels.addObstacle(x(cell), y(cell), markerRadius);
            legend.addMarker(caption, marker);
        }
    }

    void addLabel(Cell cell, String text) {
        if (isVisible(cell)) {
            labels.add(text, x(cell), y(cell));
        }
    }

    /** Draws the labels, the title and the legend, and crops the image. {@code subtitle} may be empty. */
    BufferedImage finishImage(String title, String subtitle) {
        int width = image.getWidth() - 2 * MARGIN;
        int bottom = TOP + gridRenderer.height();
        painter.drawText(title, MARGIN, 28, Math.min(24, 24 * width / painter.measureText(title, 24)));
        painter.drawText(subtitle, MARGIN, 58, 17);
        Rectangle2D bounds = new Rectangle2D.Double(4, TOP - 18, image.getWidth() - 8, gridRenderer.height() + 36);
        labels.draw(painter, bounds, markerRadius + 6);
        if (access.ignored() > 0) {
            String area = units.formatCellsAndArea(access.ignored());
            legend.addArea("ignored: " + area, Palette.BACKGROUND, Hatch.IGNORED);
        }
        if (access.hasUnusableFloor()) {
            legend.addArea("too near a wall", Palette.NEAR_WALL, Hatch.NONE);
        }
        addScaleBar();
        int height = bottom + 20 + legend.draw(painter, MARGIN, bottom + 20, width) + 14;
        return image.getSubimage(0, 0, image.getWidth(), Math.min(height, image.getHeight()));
    }

    /** Fills {@code cells} and returns the middle one, which gets a marker unless it is part of a large exit. */
    private Cell drawArea(List<Cell> cells, Marker marker, String caption) {
        fillCells(cells.size() > 1 ? cells : List.of(), marker.colour, 1);

        Cell middle = cells.get(cells.size() / 2);
        if (cells.size() == 1 || cellSize < 2 * markerRadius || marker != Marker.EXIT) {
            drawMarker(middle, marker, caption);
        }
        legend.addMarker(caption, marker);
        return middle;
    }

    /** Fills {@code fraction} of each cell's width and height, or the whole cell if it is under 8 pixels. */
    private void fillCells(List<Cell> cells, int colour, double fraction) {
        double width = Math.max(gridRenderer.cellWidth() * (cellSize < 8 ? 1 : fraction), 3);
        double height = Math.max(gridRenderer.cellHeight() * (cellSize < 8 ? 1 : fraction), 3);
        for (Cell cell : cells.stream().filter(this::isVisible).toList()) {
            painter.fill(new Rectangle2D.Double(x(cell) - width / 2, y(cell) - height / 2, width, height), colour);
            labels.addObstacle(x(cell), y(cell), cellSize / 2);
        }
    }

    /** Adds a scale bar of at most 140 pixels. */
    private void addScaleBar() {
        double pixelsPerUnit =
                gridRenderer.cellWidth() / units.convertLength(grid.cellSize().orElse(1));
        double length = TextFormats.floorToNiceNumber(140 / pixelsPerUnit);
        legend.addScaleBar(units.formatDistance(length / units.convertLength(1)) + " across", (int)
                Math.round(length * pixelsPerUnit));
    }

    private boolean isVisible(Cell cell) {
        return viewport.contains(cell.row(), cell.col());
    }

    private Point2D toPixel(Waypoint point) {
        return new Point2D.Double(left + gridRenderer.x(point.col() + 0.5), TOP + gridRenderer.y(point.row() + 0.5));
    }

    private double x(Cell cell) {
        return left + gridRenderer.x(cell.col() + 0.5);
    }

    private double y(Cell cell) {
        return TOP + gridRenderer.y(cell.row() + 0.5);
    }
}
