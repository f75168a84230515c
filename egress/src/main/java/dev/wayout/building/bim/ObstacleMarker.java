package dev.wayout.building.bim;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.band.DoorFrame;
import dev.wayout.building.bim.model.BuildingModel.Element;
import dev.wayout.building.bim.model.BuildingModel.Kind;
import dev.wayout.geometry.Box3;
import dev.wayout.geometry.SolidRasterizer;
import dev.wayout.geometry.Spans;
import dev.wayout.geometry.Vector3;
import dev.wayout.search.collections.CellSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Marks the cells of each band in which an element is solid between a step and the headroom above the surface. */
final class ObstacleMarker {
    /** A wall that is solid this many millimetres above the sill over most of a door has no opening for it. */
    private static final int DOOR_PROBE_HEIGHT = 1000;

    private final BandStack stack;
    private final List<Band> bands;
    private final SolidRasterizer rasterizer;
    private final Map<Band, CellSet> doorCellsByBand = new HashMap<>();

    ObstacleMarker(BandStack stack) {
        this.stack = stack;
        this.bands = stack.listBands();
        this.rasterizer = new SolidRasterizer(stack.columns);
    }

    void markElements(List<Element> elements) {
        elements.parallelStream()
                .filter(element -> element.kind() != Kind.TERRAIN
                        && !element.solid().bounds().isEmpty())
                .forEach(element -> markElement(element, rasterizer.sampleCells(element.solid())));
    }

    private synchronized void markElement(Element element, Spans spans) {
        Box3 bounds = element.solid().bounds();
        boolean isStructure = element.kind() != Kind.FURNITURE && element.kind() != Kind.HIDDEN;
        if (isStructure) {
            spans.forEach((cell, _, top) -> stack.roofHeights[cell] = Math.max(stack.roofHeights[cell], top));
        }
        for (Band band : bands) {
            if (stack.columns.toHeight(bounds.max().z()) <= band.bottom + Band.MAX_STEP
                    || stack.columns.toHeight(bounds.min().z()) >= band.top + Band.HEADROOM) {
                continue;
            }
            CellSet target = isStructure ? band.walls : element.kind() == Kind.FURNITURE ? band.furniture : band.hidden;
            Set<Integer> passages = element.kind() == Kind.SLAB || element.kind() == Kind.STAIR
                    ? Set.of()
                    : findPassages(band, element, spans);
            CellSet doorCells = doorCellsByBand.computeIfAbsent(band, Band::findDoorCells);
            spans.forEach((cell, bottom, top) -> {
                // Without a surface the height is only assumed, and a stair must not block the ground at its own foot.
                if (element.kind() == Kind.STAIR && !band.surface.contains(cell)) {
                    return;
                }
                int height = band.getHeight(cell);
                boolean isStair = band.stairs.contains(cell);
                if (top > height + (isStair || element.kind() == Kind.STAIR ? Band.MAX_RISER : Band.MAX_STEP)
                        && bottom
                                < height
                                        + (isStair || doorCells.contains(cell) ? Band.STOOPING_HEADROOM : Band.HEADROOM)
                        && (passages.isEmpty() || !passages.contains(cell))) {
                    target.add(cell);
                    if (isStructure && top >= height + Band.HEADROOM) {
                        band.tallWalls.add(cell);
                    }
                }
            });
        }
    }

    /** Returns the passages of the doors that stand in {@code element}, or of which it is a loose part, such as a leaf or a handle. */
    private Set<Integer> findPassages(Band band, Element element, Spans spans) {
        Box3 bounds = element.solid().bounds();
        Box3 reach = bounds.expand(stack.columns.cellSize());
        Set<Integer> passages = new HashSet<>();
        for (DoorFrame frame : band.doors) {
            if (element.kind() == Kind.FURNITURE && frame.covers(bounds.getCentre())) {
                passages.addAll(frame.passage);
            } else if (reach.contains(frame.getCentre()
                            .addScaled(Vector3.Z_AXIS, bounds.min().z()))
                    && element.kind() != Kind.FURNITURE
                    && 2
                                    * frame.middle.stream()
                                            .filter(cell -> spans.contains(cell, frame.sillHeight + DOOR_PROBE_HEIGHT))
                                            .count()
                            > frame.middle.size()) {
                passages.addAll(frame.passage);
            }
        }
        return passages;
    }
}
