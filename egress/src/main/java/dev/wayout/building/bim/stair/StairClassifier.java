package dev.wayout.building.bim.stair;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.band.BandStack.Node;
import dev.wayout.building.grid.Morphology;
import dev.wayout.building.grid.Region;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Decides which surfaces are floor and which are stairs, by their shape and not by their class alone. */
public record StairClassifier(BandStack stack) {
    /** A part of a stair that is within this many millimetres of the floor beside it is floor, as a landing at a storey is. */
    private static final int FLUSH_TOLERANCE = 50;

    /** In square metres. A slab between storeys up to this size is a landing, unless it has a door. */
    private static final double MAX_LANDING_AREA = 15;

    private static final int[][] OFFSETS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    public void classifySurfaces() {
        for (Band band : stack.listBands()) {
            convertFlushStairs(band);
            if (!band.isStorey) {
                convertLandings(band);
            }
        }
        stack.listBands().forEach(this::convertSeams);
    }

    /** Returns the connected sets of unobstructed stair nodes. */
    public List<List<Node>> findStairs() {
        Set<Node> visited = new HashSet<>();
        List<List<Node>> stairs = new ArrayList<>();
        for (Band band : stack.listBands()) {
            band.stairs.forEach(cell -> {
                if (!band.isBlocked(cell) && visited.add(new Node(band, cell))) {
                    stairs.add(flood(new Node(band, cell), node -> node.isStair() && visited.add(node)));
                }
            });
        }
        return stairs;
    }

    private void convertFlushStairs(Band band) {
        CellSet floor = band.findFloor();
        Morphology.dilate(band.stairs, 0)
                .retainAll(floor)
                .forEach(cell -> flood(new Node(band, cell), node -> {
                    boolean isFlush = node.band() == band
                            && node.isStair()
                            && Math.abs(node.getHeight() - band.getHeight(cell)) <= FLUSH_TOLERANCE;
                    if (isFlush) {
                        band.stairs.remove(node.cell());
                    }
                    return isFlush;
                }));
    }

    private void convertLandings(Band band) {
        CellSet doors = band.findDoorCells();
        CellSet nearStairs = Morphology.dilate(band.stairs, 0);
        band.stairs.addAll(Region.select(
                band.findFloor(),
                false,
                region -> region.area() <= MAX_LANDING_AREA
                        && region.intersects(nearStairs)
                        && !region.intersects(doors)));
    }

    /** A sloping floor may pass from one band into the next. Its edge then acts as a stair, which links the two. */
    private void convertSeams(Band band) {
        band.findFloor().forEach(cell -> {
            Node node = new Node(band, cell);
            if (node.getHeight() >= band.top - Band.MAX_STEP
                    && listNeighbours(node).stream()
                            .anyMatch(other -> other.band().bottom > band.bottom && !other.isStair())) {
                band.stairs.add(cell);
            }
        });
    }

    /** Returns {@code start} and the nodes that are reached from it. {@code claim} must be true at most once for a node. */
    private List<Node> flood(Node start, Predicate<Node> claim) {
        List<Node> nodes = new ArrayList<>(List.of(start));
        for (int index = 0; index < nodes.size(); index++) {
            for (Node neighbour : listNeighbours(nodes.get(index))) {
                if (claim.test(neighbour)) {
                    nodes.add(neighbour);
                }
            }
        }
        return nodes;
    }

    private List<Node> listNeighbours(Node node) {
        List<Node> neighbours = new ArrayList<>(OFFSETS.length);
        for (int[] offset : OFFSETS) {
            Node neighbour = stack.findNeighbour(node, offset[0], offset[1]);
            if (neighbour != null) {
                neighbours.add(neighbour);
            }
        }
        return neighbours;
    }
}
