package dev.wayout.building.bim;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.band.BandStack.Node;
import dev.wayout.building.bim.band.DoorFrame;
import dev.wayout.building.bim.model.BuildingModel.Element;
import dev.wayout.building.bim.model.BuildingModel.Kind;
import dev.wayout.geometry.ColumnGrid;
import dev.wayout.geometry.SolidRasterizer;
import dev.wayout.geometry.Spans;
import dev.wayout.geometry.Vector3;
import dev.wayout.search.collections.CellSet;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds the walking surfaces to the bands: the tops of slabs, stairs and platforms, and the thresholds of doors. */
final class SurfaceBuilder {
    /** A steeper slab is a roof. */
    private static final double MAX_SLOPE = 0.2;

    /** A crack of this many metres, such as the joint between a stair and a slab, is stepped over. */
    private static final double MAX_CRACK = 0.3;

    /** In metres: area divided by diagonal. Furniture that is wider than any table may be a platform. */
    private static final double MIN_PLATFORM_WIDTH = 1.5;

    /** The floor may lie this many millimetres above a door's sill, if the opening starts at the structural slab. */
    private static final int MAX_FINISH = 600;

    /** A storey has no slab if less than this share of its spaces has a surface. */
    private static final double MIN_SLAB_SHARE = 0.25;

    private final BandStack stack;
    private final ColumnGrid columns;
    private final SolidRasterizer rasterizer;

    SurfaceBuilder(BandStack stack) {
        this.stack = stack;
        this.columns = stack.columns;
        this.rasterizer = new SolidRasterizer(columns);
    }

    void addElements(List<Element> elements) {
        List<Element> evaluated =
                elements.stream().filter(element -> element.problem().isEmpty()).toList();
        evaluated.parallelStream().forEach(element -> {
            if (element.kind() == Kind.SLAB || element.kind() == Kind.STAIR || isPlatform(element)) {
                addTops(rasterizer.sampleCentres(element.solid()), element.kind() == Kind.STAIR);
            }
        });
        stack.listBands().parallelStream().forEach(this::removeSteepSurfaces);
        evaluated.stream()
                .filter(element -> element.kind() == Kind.FINISH
                        && element.solid().bounds().getSize().z() * ColumnGrid.MILLIMETRES <= Band.MAX_STEP)
                .forEach(element -> raiseFloor(rasterizer.sampleCentres(element.solid())));
    }

    /** Where a storey's slabs are in another file, as they are if the structure is modelled apart, its spaces give the floor. */
    void addMissingSlabs(Band band, List<SpaceFootprint> spaces) {
        CellSet cells = band.createSet();
        spaces.forEach(space -> cells.addAll(space.cells()));
        if (!band.isStorey || cells.copy().retainAll(band.surface).count() >= MIN_SLAB_SHARE * cells.count()) {
            return;
        }
        band.isFloorAssumed = true;

        Band storeyBelow = stack.findStoreyBand(band.bottom - 1);
        CellSet stairwells = stack.findStairCells(storeyBelow == band ? band.bottom : storeyBelow.bottom, band.bottom);
        band.stairs.forEach(cell -> {
            if (band.getHeight(cell) < band.level) {
                stairwells.add(cell);
            }
        });
        for (SpaceFootprint space : spaces) {
            int height = Math.clamp(columns.toHeight(space.space().z()), band.bottom, band.top - 1);
            if (!space.isMostlyIn(band.surface)) {
                band.createSet()
                        .addAll(space.cells())
                        .removeAll(stairwells)
                        .forEach(cell -> band.addSurface(cell, height, false));
            }
        }
    }

    /** Adds the threshold of {@code frame}, and the door to its band. Returns false if it has floor on neither side. */
    boolean addDoor(DoorFrame frame) {
        int reach = (int) (MAX_CRACK / columns.cellSize());
        List<Node> adjacent = frame.sides.stream()
                .flatMap(side -> side.stream().skip(side.size() / 2).limit(1))
                .flatMap(cell -> IntStream.of(0, -reach, reach, -reach * columns.cols(), reach * columns.cols())
                        .mapToObj(offset -> cell + offset))
                .filter(cell -> cell >= 0 && cell < stack.roofHeights.length)
                .flatMap(cell -> Stream.of(
                        stack.findSurface(cell, frame.sillHeight, false),
                        stack.findSurface(cell, frame.sillHeight + MAX_FINISH - Band.MAX_STEP, false)))
                .filter(Objects::nonNull)
                .toList();
        Optional<Node> floor =
                adjacent.stream().min(Comparator.comparingInt(node -> Math.abs(node.getHeight() - frame.sillHeight)));
        floor.ifPresent(node -> {
            int height = Math.min(Math.max(node.getHeight(), frame.sillHeight), node.band().top - 1);
            frame.cells.forEach(cell -> {
                node.band()
                        .addSurface(
                                cell,
                                node.band().hasSurfaceNear(cell, height)
                                        ? node.band().getHeight(cell)
                                        : height,
                                false);
            });
            node.band().doors.add(frame);
        });
        return floor.isPresent();
    }

    /** Bridges the cracks, and removes each surface that another covers from within a step above it. */
    void closeSurfaces() {
        List<Band> bands = stack.listBands();
        for (Band band : bands) {
            band.surface.forEach(cell -> {
                bridgeCrack(band, cell, 1, columns.cols() - 1 - cell % columns.cols());
                bridgeCrack(band, cell, columns.cols(), columns.rows() - 1 - cell / columns.cols());
            });
        }
        for (int index = 1; index < bands.size(); index++) {
            Band lower = bands.get(index - 1);
            Band upper = bands.get(index);
            lower.surface.copy().retainAll(upper.surface).forEach(cell -> {
                if (upper.hasSurfaceNear(cell, lower.getHeight(cell))) {
                    lower.removeSurface(cell);
                }
            });
        }
    }

    private boolean isPlatform(Element element) {
        Vector3 size = element.solid().bounds().getSize();
        double minArea = Math.max(
                FloorSelector.MAX_FURNITURE_AREA,
                MIN_PLATFORM_WIDTH * size.dropZ().length());
        if (element.kind() != Kind.FURNITURE || size.x() * size.y() <= minArea) {
            return false;
        }
        BitSet covered = new BitSet();
        rasterizer.sampleCentres(element.solid()).forEach((cell, _, _) -> covered.set(cell));
        return covered.cardinality() * columns.cellSize() * columns.cellSize() > minArea;
    }

    private synchronized void addTops(Spans spans, boolean isStair) {
        Band[] current = {stack.findStoreyBand(0)};
        spans.forEach((cell, _, top) -> {
            current[0] = current[0].spans(top) ? current[0] : stack.getOrCreateBand(top);
            current[0].addSurface(cell, top, isStair);
        });
    }

    private void raiseFloor(Spans finish) {
        finish.forEach((cell, _, top) -> {
            Node floor = stack.findSurface(cell, top, false);
            if (floor != null && floor.band().spans(top) && floor.band().hasSurfaceNear(cell, top)) {
                floor.band().addSurface(cell, top, floor.isStair());
            }
        });
    }

    /** A step has a level neighbour on one side, and a slope has none. */
    private void removeSteepSurfaces(Band band) {
        double maxRise = MAX_SLOPE * columns.cellSize() * ColumnGrid.MILLIMETRES;
        CellSet steep = band.createSet();
        band.surface.copy().removeAll(band.stairs).forEach(cell -> {
            if (isSteep(band, cell, 1, maxRise) || isSteep(band, cell, columns.cols(), maxRise)) {
                steep.add(cell);
            }
        });
        steep.forEach(band::removeSurface);
    }

    private boolean isSteep(Band band, int cell, int stride, double maxRise) {
        return !isLevel(band, cell, cell - stride, maxRise) && !isLevel(band, cell, cell + stride, maxRise);
    }

    private boolean isLevel(Band band, int cell, int other, double maxRise) {
        return other >= 0
                && other < stack.roofHeights.length
                && band.surface.contains(other)
                && Math.abs(band.getHeight(other) - band.getHeight(cell)) <= maxRise;
    }

    /** Looks from {@code cell} in one direction, for at most {@code remaining} cells. */
    private void bridgeCrack(Band band, int cell, int stride, int remaining) {
        int height = band.getHeight(cell);
        if (remaining == 0 || band.hasSurfaceNear(cell + stride, height)) {
            return;
        }
        int maxDistance = (int) Math.min(MAX_CRACK / columns.cellSize() + 1.001, remaining);
        for (int distance = 1; distance <= maxDistance; distance++) {
            Node other = stack.findSurface(cell + distance * stride, height, band.stairs.contains(cell));
            if (other != null) {
                Node lower = other.getHeight() < height ? other : new Node(band, cell);
                for (int gap = 1; gap < distance; gap++) {
                    lower.band()
                            .addSurface(
                                    cell + gap * stride,
                                    lower.getHeight(),
                                    other.isStair() || band.stairs.contains(cell));
                }
                return;
            }
        }
    }
}
