package dev.wayout.read.recognition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Door recognition: matches the door swings of a floor plan with openings in its walls. */
final class DoorRecognizer {
    private DoorRecognizer() {}

    /** Double doors take precedence, so that one leaf of them is not recognised as a single door. */
    static List<DoorOpening> findDoors(IntensityImage image) {
        List<DoorSwing> swings = ArcFinder.findArcs(image).parallelStream()
                .flatMap(arc -> DoorSwing.findCandidates(image, arc).stream())
                .toList();
        List<DoorOpening> candidates = new ArrayList<>();
        for (int i = 0; i < swings.size(); i++) {
            for (DoorSwing other : swings.subList(0, i)) {
                DoorOpening.findDoubleDoor(image, swings.get(i), other).ifPresent(candidates::add);
            }
        }
        for (DoorSwing swing : swings) {
            swing.findMirroredArc(image).stream()
                    .flatMap(arc -> DoorSwing.findCandidates(image, arc).stream())
                    .forEach(other ->
                            DoorOpening.findDoubleDoor(image, swing, other).ifPresent(candidates::add));
        }
        // The ends of two leaves can pass for jambs, so the candidate with the heaviest jambs comes first.
        candidates.sort(Comparator.comparingDouble(opening -> -opening.jambIntegral));
        swings.forEach(swing -> DoorOpening.findSingleDoor(image, swing).ifPresent(candidates::add));
        List<DoorOpening> openings = new ArrayList<>();
        for (DoorOpening opening : candidates) {
            if (openings.stream().noneMatch(accepted -> isSameDoor(opening, accepted, image.pixelsPerMetre))) {
                openings.add(opening);
            }
        }
        return openings;
    }

    private static boolean isSameDoor(DoorOpening one, DoorOpening other, double pixelsPerMetre) {
        return one.centre().distance(other.centre()) <= 0.4 * pixelsPerMetre
                || one.swings.stream()
                        .anyMatch(swing -> other.swings.stream()
                                .anyMatch(
                                        otherSwing -> isSameLine(swing.arc(), otherSwing.arc(), 0.1 * pixelsPerMetre)));
    }

    /** Whether two fits, such as an arc and the mirror image of its partner, follow one drawn line. */
    private static boolean isSameLine(Arc one, Arc other, double tolerance) {
        return Stream.of(0.3, 0.5, 0.7)
                .allMatch(fraction -> other.passesNear(one.pointAt(one.from() + fraction * one.sweep()), tolerance));
    }
}
