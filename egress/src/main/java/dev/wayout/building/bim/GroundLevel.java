package dev.wayout.building.bim;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.DoorFrame;
import dev.wayout.building.bim.model.BuildingModel;
import dev.wayout.geometry.ColumnGrid;
import dev.wayout.geometry.Solid;
import dev.wayout.geometry.SolidRasterizer;
import dev.wayout.geometry.Vector3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides whether a position outdoors is at ground level: by the terrain or, where there is none, by the ground storey. */
final class GroundLevel {
    /** The greatest difference in height, in millimetres. Few models have the steps up to a raised ground floor. */
    private static final int TOLERANCE = 1200;

    /** In metres. The ground is no higher than an outer door within this distance. */
    private static final double BALCONY_REACH = 4;

    /** In metres. The terrain is also sampled this far away, since it is often dug out around the basement. */
    private static final double TERRAIN_REACH = 3;

    private final ColumnGrid columns;
    private final Solid terrain;
    private final Optional<Band> storey;
    private final List<DoorFrame> outerDoors;

    /** @param storey the ground storey, if one is known */
    GroundLevel(
            ColumnGrid columns,
            List<BuildingModel.Element> elements,
            Optional<Band> storey,
            List<DoorFrame> outerDoors) {
        this.columns = columns;
        this.storey = storey;
        this.outerDoors = outerDoors;
        this.terrain = Solid.unite(elements.stream()
                .filter(element -> element.kind() == BuildingModel.Kind.TERRAIN
                        && element.problem().isEmpty())
                .map(BuildingModel.Element::solid)
                .toList());
    }

    /** Returns empty text if nothing gives the ground level. */
    String describeSource() {
        return terrain.bounds().isEmpty()
                ? storey.map(band -> "the storey " + band.storey.name()).orElse("")
                : "the terrain";
    }

    /** A ground storey that has no outer door may well be a basement, so it confirms nothing. */
    boolean isAtGround(int cell, int height, Outdoors outdoors) {
        Vector3 point = columns.toPoint(cell, 0);
        Stream<Vector3> around = IntStream.range(0, 8)
                .mapToObj(octant -> point.addScaled(Vector3.ofAngle(octant * Math.PI / 4), TERRAIN_REACH))
                .filter(other -> outdoors.cells.contains(columns.findCell(other)));
        List<Integer> heights = Stream.concat(Stream.of(point), around)
                .flatMap(other -> findTerrainHeight(other).stream())
                .toList();
        return heights.isEmpty()
                ? isGroundStorey(height)
                        && outerDoors.stream().anyMatch(frame -> isGroundStorey(frame.sillHeight))
                        && !isAboveOuterDoor(point, height)
                : heights.stream().anyMatch(ground -> !isBeyondTolerance(ground, height));
    }

    boolean isGroundStorey(int height) {
        return storey.filter(band -> !isBeyondTolerance(band.level, height)).isPresent();
    }

    private Optional<Integer> findTerrainHeight(Vector3 point) {
        List<Integer> tops = new ArrayList<>();
        new SolidRasterizer(new ColumnGrid(point, columns.cellSize(), 1, 1))
                .sampleCentres(terrain)
                .forEach((_, _, top) -> tops.add(top));
        return tops.stream().max(Comparator.naturalOrder());
    }

    /** On a slope, the ground storey has balconies over the doors of the basement. */
    private boolean isAboveOuterDoor(Vector3 point, int height) {
        return outerDoors.stream()
                .anyMatch(frame -> frame.sillHeight < height - Band.HEADROOM
                        && frame.getCentre().distanceTo(point.dropZ()) < BALCONY_REACH);
    }

    /** Whether one end of a stair between these heights can be at ground level while the other is not. */
    static boolean isBeyondTolerance(int height, int otherHeight) {
        return Math.abs(height - otherHeight) > TOLERANCE;
    }
}
