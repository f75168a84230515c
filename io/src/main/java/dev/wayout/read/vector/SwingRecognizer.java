package dev.wayout.read.vector;

import dev.wayout.model.Cell;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;
import org.locationtech.jts.index.quadtree.Quadtree;

/** Door recognition in a vector drawing: matches the arcs of its marks with gaps in its rasterised walls. */
public final class SwingRecognizer {
    /** The widths of a leaf in metres. Smaller ones are cupboards. */
    private static final double MIN_LEAF_WIDTH = 0.5;

    private static final double MAX_LEAF_WIDTH = 1.7;

    /** In pixels. Arcs of other sizes cannot be tested, or take too long. */
    private static final double MIN_RADIUS = 4;

    private static final double MAX_RADIUS = 500;
    private static final double FLATNESS = 0.05;

    private static final int MAX_SCALE_SAMPLES = 1000;

    /** A door between the pixels {@code first} and {@code second}, whose widest leaf measures {@code leafWidth} metres. */
    public record Door(Cell first, Cell second, double leafWidth) {}

    private final WallImage image;
    private final double metresPerUnit;
    private final MarkLayers layers;
    private final List<ArcFitter.Arc> arcs;
    private boolean hasRejectedWindow;

    /**
     * Opens white doorways, and finds the arcs that could be swings.
     *
     * @param walls the wall marks in {@code viewport}; recognition erases the swings from it
     * @param isCandidate selects the marks, besides the walls, in which to look
     */
    public SwingRecognizer(
            MarkLayers layers,
            Predicate<Mark> isCandidate,
            Viewport viewport,
            BufferedImage walls,
            double metresPerUnit) {
        this.metresPerUnit = metresPerUnit;
        this.layers = layers;
        List<Segment> segments = Segment.flattenMarks(
                layers.select(isCandidate.or(layers::isWall)), FLATNESS / viewport.pixelsPerUnit());
        arcs = ArcFitter.findArcs(segments).stream()
                .filter(arc -> arc.radius() * viewport.pixelsPerUnit() >= MIN_RADIUS
                        && arc.radius() * viewport.pixelsPerUnit() <= MAX_RADIUS
                        && viewport.contains(viewport.toCell(arc.centre()))
                        && !arc.segments().getFirst().mark.isWhite())
                .toList();
        List<Segment> whiteEdges =
                segments.stream().filter(FringeEraser::isWhiteFill).toList();
        image = new WallImage(
                viewport,
                walls,
                new SegmentIndex(arcs.isEmpty() && whiteEdges.isEmpty() ? List.of() : segments),
                layers::isWall);
        FringeEraser.eraseFringes(image, whiteEdges);
    }

    /**
     * Returns the doors, and erases their symbols. If none has a plausible width, those of every width are taken, so that
     * the scale is found to be wrong.
     */
    public List<Door> recognizeDoors() {
        // A double door may have one narrow leaf.
        List<Door> doors = acceptDoorways(
                listDoorways(arcs.stream().filter(arc -> arc.radius() * metresPerUnit >= MIN_LEAF_WIDTH / 2)).stream()
                        .filter(this::isPlausible)
                        .toList());
        return !doors.isEmpty()
                ? doors
                : acceptDoorways(listDoorways(arcs.stream()
                        .filter(arc -> arc.sweep() >= Doorway.MIN_OPEN_SWEEP)
                        .sorted(Comparator.comparingDouble(arc -> -arc.radius()))
                        .limit(MAX_SCALE_SAMPLES)));
    }

    /** Whether {@link #recognizeDoors} rejected an open leaf because it is at a window. */
    public boolean hasRejectedWindow() {
        return hasRejectedWindow;
    }

    private boolean isPlausible(Doorway doorway) {
        return doorway.leafWidth * metresPerUnit >= MIN_LEAF_WIDTH
                && doorway.leafWidth * metresPerUnit <= MAX_LEAF_WIDTH;
    }

    /** Double doors come first, since each of their leaves could pass for the other's jamb. */
    private List<Doorway> listDoorways(Stream<ArcFitter.Arc> candidates) {
        List<Swing> swings = candidates
                .flatMap(arc ->
                        Swing.listReadings(
                                arc,
                                image.index(),
                                !layers.isDoor(arc.segments().getFirst().mark))
                                .stream())
                .toList();
        HPRtree latches = new HPRtree();
        swings.forEach(swing -> latches.insert(new Envelope(swing.latch().toCoordinate()), swing));
        List<Doorway> doorways = new ArrayList<>();
        for (Swing swing : swings) {
            Envelope window = new Envelope(swing.latch().toCoordinate());
            window.expandBy(swing.width() / 4);
            latches.query(
                    window,
                    other -> Doorway.findDoubleDoor(swing, (Swing) other).ifPresent(doorways::add));
        }
        swings.stream().map(Doorway::ofSingleDoor).forEach(doorways::add);
        return doorways;
    }

    /** Readings with open leaves come first. They are tried again, since one swing can obstruct another doorway until it is erased. */
    private List<Door> acceptDoorways(List<Doorway> candidates) {
        List<Door> doors = new ArrayList<>();
        Set<Segment> erased = new HashSet<>();
        Quadtree accepted = new Quadtree();
        List<Doorway> withOpenLeaves = candidates.stream()
                .filter(doorway -> doorway.swings.stream().allMatch(Swing::isLeafOpen))
                .toList();
        for (List<Doorway> round : List.of(withOpenLeaves, candidates)) {
            for (Doorway doorway : round) {
                if (doorway.swings.stream()
                        .anyMatch(swing -> erased.containsAll(swing.arc().segments()))) {
                    continue;
                }
                doorway.findJambs(image, erased).ifPresent(jambs -> {
                    jambs.erasure().apply();
                    // A double-acting door has two swings, and a porch door and its screen share a doorway.
                    Envelope middle = new Envelope(doorway.centre().toCoordinate());
                    middle.expandBy(doorway.leafWidth / 5);
                    if (((List<?>) accepted.query(middle))
                            .stream().noneMatch(other -> middle.intersects((Envelope) other))) {
                        accepted.insert(middle, middle);
                        doors.add(new Door(
                                image.viewport().toCell(jambs.first()),
                                image.viewport().toCell(jambs.second()),
                                doorway.leafWidth * metresPerUnit));
                    }
                });
            }
        }
        hasRejectedWindow |= withOpenLeaves.stream().anyMatch(doorway -> doorway.hasWindow && isPlausible(doorway));
        return doors;
    }
}
