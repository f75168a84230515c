package dev.wayout.sheet.figure;

import dev.wayout.Access;
import dev.wayout.Survey;
import dev.wayout.Verdict;
import dev.wayout.egress.CommonPath;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Room;
import dev.wayout.egress.Widths;
import dev.wayout.egress.result.RoomStatistics;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.model.Waypoint;
import dev.wayout.read.DisplayNames;
import dev.wayout.read.Plan;
import dev.wayout.read.layer.LayerShape;
import dev.wayout.search.collections.CellSet;
import dev.wayout.sheet.figure.FloorFigure.Badge;
import dev.wayout.sheet.figure.FloorFigure.Callout;
import dev.wayout.sheet.figure.FloorFigure.Element;
import dev.wayout.sheet.figure.FloorFigure.Label;
import dev.wayout.sheet.figure.FloorFigure.RoomLabel;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the {@link FloorFigure} of one floor from a survey on a map with a scale. */
public final class FigureBuilder {
    /** In metres: how far the crop extends beyond the floor, to include the outer walls. */
    private static final double WALL_MARGIN = 0.6;
    /** In square metres. A label may cover a smaller hole in its room, such as a desk. */
    private static final double MAX_FURNITURE_AREA = 8;
    /** In metres. Nearer ends of links with the same name share a label. */
    private static final double STAIR_LABEL_RANGE = 8;

    private final Plan plan;
    private final SurveyResult result;
    private final Grid grid;
    private final Scenario scenario;
    private final Access access;
    private final FloorGeometry geometry;
    private final Set<String> sharedRoomNames;
    private final List<Element> elements = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();

    private FigureBuilder(Plan plan, SurveyResult result, Floor floor) {
        this.plan = plan;
        this.result = result;
        grid = plan.router().grid();
        scenario = result.survey().scenario();
        access = result.survey().access();
        sharedRoomNames =
                result.findSharedRooms().stream().flatMap(List::stream).collect(Collectors.toSet());
        geometry = new FloorGeometry(floor, grid.cellSize().orElseThrow());
    }

    /** Returns a figure for each floor. */
    public static List<FloorFigure> buildFigures(Plan plan, SurveyResult result) {
        return plan.router().grid().floorsOrWhole().stream()
                .map(floor -> new FigureBuilder(plan, result, floor).buildFigure())
                .toList();
    }

    /** Returns the number by which the figures mark the finding at {@code index} of its list. */
    public static String formatFindingNumber(int index, boolean isAccepted) {
        return (isAccepted ? "A" : "") + (index + 1);
    }

    private FloorFigure buildFigure() {
        addFindings(result.assessment().findings(), Symbol.FAILURE);
        addFindings(result.assessment().accepted(), Symbol.ACCEPTED);
        addExits();
        addTravelRoute();
        result.commonPaths().stream()
                .filter(path ->
                        Double.isFinite(path.distance()) && !path.waypoints().isEmpty())
                .forEach(this::addCommonPath);
        List<RoomStatistics> rooms = result.rooms().stream()
                .filter(room -> room.room().cell().filter(geometry::contains).isPresent())
                .toList();
        rooms.forEach(this::addRoom);
        addStairs();
        addDoorsAndThreats();
        Set<String> roomNames = rooms.stream().map(RoomStatistics::name).collect(Collectors.toSet());
        Underlay underlay = Underlay.read(plan, geometry, roomNames);
        Rectangle2D bounds = computeBounds(underlay);
        addAreas();
        return new FloorFigure(
                geometry.floor().name(),
                bounds,
                underlay,
                elements.stream().sorted(Comparator.comparing(Element::symbol)).toList(),
                List.copyOf(labels));
    }

    /** Returns the extent of the checked floor and of the elements so far; the whole map if there is neither. */
    private Rectangle2D computeBounds(Underlay underlay) {
        Shape checked = geometry.traceArea((row, col) -> grid.isOpen(row, col) && !access.isIgnored(row, col));
        // Unlike a drawing, a model or a text map shows nothing but the building.
        Stream<Shape> building =
                underlay.shapes().stream().filter(_ -> !plan.isPicture()).map(LayerShape::shape);
        return Stream.of(Stream.of(checked), building, elements.stream().map(Element::shape))
                .flatMap(Function.identity())
                .filter(FigureBuilder::hasContent)
                .map(Shape::getBounds2D)
                .reduce(Rectangle2D::createUnion)
                .map(box -> geometry.getExtent()
                        .createIntersection(new Rectangle2D.Double(
                                box.getX() - WALL_MARGIN,
                                box.getY() - WALL_MARGIN,
                                box.getWidth() + 2 * WALL_MARGIN,
                                box.getHeight() + 2 * WALL_MARGIN)))
                .orElseGet(geometry::getExtent);
    }

    private void addFindings(List<Finding> findings, Symbol symbol) {
        for (int i = 0; i < findings.size(); i++) {
            String number = formatFindingNumber(i, symbol == Symbol.ACCEPTED);
            findings.get(i)
                    .location()
                    .filter(geometry::contains)
                    .map(geometry::toPoint)
                    .ifPresent(point -> {
                        addPoint(symbol, point);
                        labels.add(new Badge(symbol, point, number));
                    });
        }
    }

    private void addExits() {
        for (Exit exit : scenario.exits()) {
            List<Cell> cells = exit.cells().stream().filter(geometry::contains).toList();
            if (cells.isEmpty()) {
                continue;
            }
            Point2D middle = geometry.toPoint(RunLengthCellList.middleOf(cells));
            if (scenario.isClosed(exit) || access.tooNarrow().contains(exit)) {
                addCallout(
                        Symbol.CLOSED, middle, exit.name(), List.of(scenario.isClosed(exit) ? "closed" : "too narrow"));
            } else {
                addShape(Symbol.EXIT_OPENING, geometry.traceArea(cells));
                addCallout(
                        Symbol.EXIT,
                        middle,
                        new DisplayNames(plan).isGlobalId(exit.name())
                                ? "Exit " + new DisplayNames(plan).findExitNumber(exit.name())
                                : exit.name(),
                        describeExit(exit));
            }
        }
    }

    private List<String> describeExit(Exit exit) {
        List<String> details = new ArrayList<>(
                describeWidth(plan.widths().findExit(exit.name()).map(Widths.Width::clearWidth)));
        if (!result.exitLoads().isEmpty()) {
            details.add(formatOccupants(result.exitLoads().getOrDefault(exit.name(), 0)));
        }
        return details;
    }

    private List<String> describeWidth(Optional<Double> clearWidth) {
        return clearWidth.map(width -> plan.units().formatWidth(width) + " clear").stream()
                .toList();
    }

    private void addCommonPath(CommonPath path) {
        addShape(Symbol.COMMON_PATH, tracePath(path.waypoints()));
        Waypoint end = path.waypoints().getLast();
        if (findFloor(end).equals(geometry.floor()) && path.endsAtChoice()) {
            addPoint(Symbol.CHOICE, geometry.toPoint(end));
        }
        if (geometry.contains(path.cell())) {
            addCallout(
                    Symbol.COMMON_PATH_START,
                    geometry.toPoint(path.cell()),
                    "Common path " + plan.units().formatDistance(path.distance()),
                    describeEnd(path.waypoints()));
        }
    }

    private void addTravelRoute() {
        Survey survey = result.travelSurvey();
        Floor floor = geometry.floor();
        Cell farthest = null;
        double maxDistance = 0;
        for (int row = floor.top(); row < floor.top() + floor.rows(); row++) {
            for (int col = 0; col < floor.cols(); col++) {
                double distance = survey.distance(row, col);
                if (distance > maxDistance && Double.isFinite(distance) && !access.isIgnored(row, col)) {
                    maxDistance = distance;
                    farthest = new Cell(row, col);
                }
            }
        }
        if (farthest != null) {
            List<Waypoint> route = survey.shortestLine(farthest);
            addShape(Symbol.TRAVEL_ROUTE, tracePath(route));
            addCallout(
                    Symbol.ROUTE_START,
                    geometry.toPoint(farthest),
                    "Travel " + plan.units().formatDistance(maxDistance),
                    describeEnd(route));
        }
    }

    /** Names the floor on which {@code route} ends, if it is another. */
    private List<String> describeEnd(List<Waypoint> route) {
        Floor last = findFloor(route.getLast());
        return last.equals(geometry.floor()) ? List.of() : List.of("ends on " + last.name());
    }

    /** Returns the legs of {@code route} that are on this floor. */
    private Path2D tracePath(List<Waypoint> route) {
        Path2D path = new Path2D.Double();
        for (int i = 1; i < route.size(); i++) {
            Waypoint from = route.get(i - 1);
            Waypoint to = route.get(i);
            if (findFloor(from).equals(geometry.floor())
                    && findFloor(to).equals(geometry.floor())
                    && !isLink(from.cell(), to.cell())) {
                Line2D leg = new Line2D.Double(geometry.toPoint(from), geometry.toPoint(to));
                path.append(leg, leg.getP1().equals(path.getCurrentPoint()));
            }
        }
        return path;
    }

    private Floor findFloor(Waypoint point) {
        return grid.floorAt(Math.clamp(point.cell().row(), 0, grid.rows() - 1));
    }

    private boolean isLink(Cell one, Cell other) {
        return grid.links().stream()
                .anyMatch(link -> (link.from().equals(one) && link.to().equals(other))
                        || (link.from().equals(other) && link.to().equals(one)));
    }

    private void addRoom(RoomStatistics room) {
        List<String> details = new ArrayList<>();
        room.room()
                .extent()
                .map(Room.Extent::label)
                .filter(label -> !label.isBlank() && !label.equals(room.name()))
                .ifPresent(details::add);
        room.occupants().map(FigureBuilder::formatOccupants).ifPresent(details::add);
        Shape outline = geometry.traceArea(room.cells(), MAX_FURNITURE_AREA);
        Point2D centre = new Point2D.Double(
                outline.getBounds2D().getCenterX(), outline.getBounds2D().getCenterY());
        Point2D anchor = outline.contains(centre) && !sharedRoomNames.contains(room.name())
                ? centre
                : geometry.toPoint(room.room().cell().orElseThrow());
        labels.add(new RoomLabel(
                outline, anchor, room.name(), details, room.passed().equals(Optional.of(false))));
    }

    private void addStairs() {
        Map<String, List<Point2D>> labelledEnds = new HashMap<>();
        for (Link link : grid.links()) {
            boolean isClosed = scenario.closedPassages().contains(link.name());
            Symbol symbol = isClosed || access.tooNarrowLinks().contains(link) ? Symbol.CLOSED : Symbol.STAIR;
            List<Point2D> labelled = labelledEnds.computeIfAbsent(link.name(), _ -> new ArrayList<>());
            Stream.of(link.from(), link.to())
                    .filter(geometry::contains)
                    .map(geometry::toPoint)
                    .forEach(end -> {
                        if (link.name().isEmpty()
                                || labelled.stream().anyMatch(other -> other.distance(end) < STAIR_LABEL_RANGE)) {
                            addPoint(symbol, end);
                        } else {
                            labelled.add(end);
                            addCallout(
                                    symbol,
                                    end,
                                    link.name(),
                                    describeWidth(plan.widths().findLink(link)));
                        }
                    });
        }
    }

    private void addDoorsAndThreats() {
        // Only the doors that a check names are labelled.
        Set<String> citedNames = result.assessment().checks().stream()
                .flatMap(line -> Stream.of(line.subject().split(", ", -1)))
                .collect(Collectors.toSet());
        for (Door door : grid.doors()) {
            Cell middle = RunLengthCellList.middleOf(door.cells());
            if (geometry.contains(middle)) {
                addShape(Symbol.DOOR, geometry.traceArea(door.cells()));
                if (citedNames.contains(door.name())
                        && !plan.widths().exitsByDoor().containsKey(door.name())) {
                    labels.add(new Callout(
                            Symbol.DOOR,
                            geometry.toPoint(middle),
                            new DisplayNames(plan).isGlobalId(door.name()) ? "Door" : door.name(),
                            describeWidth(plan.widths().findDoor(door.name()).map(Widths.Width::clearWidth))));
                }
                if (scenario.closedPassages().contains(door.name())) {
                    addPoint(Symbol.CLOSED, geometry.toPoint(middle));
                }
            }
        }
        scenario.threats().stream()
                .map(threat -> RunLengthCellList.middleOf(threat.cells()))
                .filter(geometry::contains)
                .forEach(cell -> addPoint(Symbol.THREAT, geometry.toPoint(cell)));
    }

    private void addAreas() {
        addShape(
                Symbol.ADDED_WALL,
                geometry.traceArea(plan.givenWalls().stream()
                        .filter(cell -> !grid.isOpen(cell.row(), cell.col()))
                        .toList()));
        Optional<Verdict> verdict = result.verdict();
        CellSet exterior = new CellSet(grid).addAll(scenario.exterior());
        addShape(
                Symbol.UNCHECKED_AREA,
                geometry.traceArea(
                        (row, col) -> (access.isIgnored(row, col) && !exterior.contains(grid.index(row, col)))
                                || (verdict.isPresent() && verdict.get().isUndecided(row, col))));
        verdict.filter(_ -> !result.isSuccess())
                .ifPresent(failed -> addShape(Symbol.FAILING_AREA, geometry.traceArea(failed::fails)));
    }

    private void addCallout(Symbol symbol, Point2D point, String name, List<String> details) {
        addPoint(symbol, point);
        labels.add(new Callout(symbol, point, name, details));
    }

    private void addPoint(Symbol symbol, Point2D point) {
        elements.add(new Element(symbol, new Line2D.Double(point, point)));
    }

    private void addShape(Symbol symbol, Shape shape) {
        if (hasContent(shape)) {
            elements.add(new Element(symbol, shape));
        }
    }

    private static String formatOccupants(int count) {
        return count + (count == 1 ? " person" : " people");
    }

    private static boolean hasContent(Shape shape) {
        return !shape.getPathIterator(null).isDone();
    }
}
