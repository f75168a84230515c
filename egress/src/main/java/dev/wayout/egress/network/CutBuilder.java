package dev.wayout.egress.network;

import dev.wayout.egress.Widths;
import dev.wayout.mesh.CellGroups;
import dev.wayout.mesh.NavigationMesh;
import dev.wayout.mesh.Segments;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Link;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** Creates the cuts of a {@link FloorGraph}: the edges of its mesh, then the links, then the exits. */
final class CutBuilder {
    private final EscapeArea area;
    private final NavigationMesh mesh;
    private final Widths widths;
    private final double cellSize;
    private final List<Cut> cuts = new ArrayList<>();

    /** The node of the next piece of an exit. */
    private int nextNode;

    private CutBuilder(EscapeArea area, NavigationMesh mesh, Widths widths) {
        this.area = area;
        this.mesh = mesh;
        this.widths = widths;
        cellSize = area.grid().cellSize().orElseThrow();
        nextNode = mesh.getTriangleCount();
    }

    /** Returns a mutable list. */
    static List<Cut> buildCuts(EscapeArea area, NavigationMesh mesh, Widths widths) {
        CutBuilder builder = new CutBuilder(area, mesh, widths);
        builder.addMeshCuts();
        builder.addLinks();
        List<List<List<Cell>>> pieces = area.exits().stream()
                .map(exit -> CellGroups.split(exit.cells()))
                .toList();
        int sink =
                mesh.getTriangleCount() + pieces.stream().mapToInt(List::size).sum();
        for (int index = 0; index < pieces.size(); index++) {
            builder.addExit(area.exits().get(index), pieces.get(index), sink);
        }
        return builder.cuts;
    }

    private void addMeshCuts() {
        Map<Integer, List<Integer>> edgesByDoor = new TreeMap<>();
        mesh.streamFloorTriangles()
                .flatMap(triangle -> IntStream.range(3 * triangle, 3 * triangle + 3))
                .filter(edge -> mesh.getTwin(edge) > edge)
                .forEach(edge -> {
                    if (mesh.getDoor(edge) < 0) {
                        addMeshCut(edge, mesh.computeWidth(edge), null);
                    } else {
                        edgesByDoor
                                .computeIfAbsent(mesh.getDoor(edge), _ -> new ArrayList<>())
                                .add(edge);
                    }
                });
        edgesByDoor.forEach((index, edges) -> {
            String name = area.grid().doors().get(index).name();
            String exit = widths.exitsByDoor().get(name);
            Passage passage = exit == null
                            || area.exits().stream()
                                    .noneMatch(working -> working.name().equals(exit))
                    ? new Passage(Passage.Type.DOOR, name, 0)
                    : new Passage(Passage.Type.EXIT, exit, 0);
            double gap = edges.stream()
                    .mapToDouble(edge -> getSpan(edge).getLength())
                    .sum();
            double clearWidth =
                    widths.findDoor(name).map(Widths.Width::clearWidth).orElse(gap);
            edges.forEach(edge -> addMeshCut(edge, clearWidth * (getSpan(edge).getLength() / gap), passage));
        });
    }

    private void addMeshCut(int edge, double width, @Nullable Passage passage) {
        cuts.add(new Cut(edge / 3, mesh.getTwin(edge) / 3, width, getSpan(edge), false, passage, null));
    }

    private LineSegment getSpan(int edge) {
        return new LineSegment(mesh.getStart(edge), mesh.getEnd(edge));
    }

    private void addLinks() {
        for (Link link : area.grid().links()) {
            LineSegment span =
                    new LineSegment(Segments.toCentre(link.from(), cellSize), Segments.toCentre(link.to(), cellSize));
            Passage passage =
                    new Passage(Passage.Type.LINK, link.name(), link.name().isEmpty() ? cuts.size() : 0);
            cuts.add(new Cut(
                    mesh.locate(span.p0, 0),
                    mesh.locate(span.p1, 0),
                    widths.findLink(link).orElse(0.0),
                    span,
                    link.isOneWay(),
                    passage,
                    link));
        }
    }

    private void addExit(Exit exit, List<List<Cell>> pieces, int sink) {
        double totalLength = pieces.stream()
                .mapToDouble(piece -> Segments.findExtent(piece, cellSize).getLength())
                .sum();
        double clearWidth =
                widths.findExit(exit.name()).map(Widths.Width::clearWidth).orElse(0.0);
        int triangle = 0;
        for (List<Cell> piece : pieces) {
            int node = nextNode++;
            Set<Integer> entered = new HashSet<>();
            for (Cell cell : piece) {
                Coordinate point = Segments.toCentre(cell, cellSize);
                triangle = mesh.locate(point, triangle);
                if (mesh.isFloor(triangle) && entered.add(triangle)) {
                    cuts.add(new Cut(
                            triangle, node, Double.POSITIVE_INFINITY, new LineSegment(point, point), true, null, null));
                }
            }
            LineSegment span = Segments.findExtent(piece, cellSize);
            cuts.add(new Cut(
                    node,
                    sink,
                    clearWidth * (span.getLength() / totalLength),
                    span,
                    true,
                    new Passage(Passage.Type.EXIT, exit.name(), 0),
                    null));
        }
    }
}
