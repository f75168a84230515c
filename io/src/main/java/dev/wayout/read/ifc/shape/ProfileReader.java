package dev.wayout.read.ifc.shape;

import dev.wayout.geometry.Face;
import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.step.Instance;
import dev.wayout.read.step.InstanceCache;
import dev.wayout.read.step.UnusableInstanceException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** Reads profiles as faces in the XY plane. A steel section is its bounding rectangle, and a hollow section is solid. */
final class ProfileReader {
    final InstanceCache<List<Face>> profiles = new InstanceCache<>(this::readProfile);
    private final Placements placements;
    private final CurveReader curveReader;

    ProfileReader(Placements placements, CurveReader curveReader) {
        this.placements = placements;
        this.curveReader = curveReader;
    }

    private List<Face> readProfile(Instance profile) {
        return switch (profile.type) {
            case "IFCARBITRARYCLOSEDPROFILEDEF", "IFCARBITRARYPROFILEDEFWITHVOIDS" ->
                List.of(new Face(Stream.concat(Stream.of(profile.get(2)), profile.get(3).listItems().stream())
                        .map(curveReader.curves::get)
                        .toList()));
            case "IFCCENTERLINEPROFILEDEF" ->
                widenLine(curveReader.curves.get(profile.get(2)), profile.get(3).toNumber());
            case "IFCCOMPOSITEPROFILEDEF" ->
                profile.get(2).listItems().stream()
                        .flatMap(part -> profiles.get(part).stream())
                        .distinct()
                        .toList();
            case "IFCDERIVEDPROFILEDEF" -> transformParent(profile, placements.transforms.get(profile.get(3)));
            case "IFCMIRROREDPROFILEDEF" -> transformParent(profile, Transform3.IDENTITY.scale(-1, 1, 1));
            default -> List.of(readParameterizedShape(profile).transform(placements.getTransform(profile.get(2))));
        };
    }

    private List<Face> transformParent(Instance profile, Transform3 transform) {
        return profiles.get(profile.get(2)).stream()
                .map(face -> face.transform(transform))
                .toList();
    }

    private Face readParameterizedShape(Instance profile) {
        IntToDoubleFunction size = index -> profile.get(index).toNumber();
        return switch (profile.type) {
            case "IFCRECTANGLEPROFILEDEF",
                    "IFCROUNDEDRECTANGLEPROFILEDEF",
                    "IFCRECTANGLEHOLLOWPROFILEDEF",
                    "IFCISHAPEPROFILEDEF" -> createRectangle(size.applyAsDouble(3), size.applyAsDouble(4));
            case "IFCASYMMETRICISHAPEPROFILEDEF" ->
                createRectangle(Math.max(size.applyAsDouble(3), size.applyAsDouble(8)), size.applyAsDouble(4));
            case "IFCLSHAPEPROFILEDEF", "IFCTSHAPEPROFILEDEF", "IFCUSHAPEPROFILEDEF", "IFCCSHAPEPROFILEDEF" ->
                createRectangle(profile.get(4).toNumber(size.applyAsDouble(3)), size.applyAsDouble(3));
            case "IFCZSHAPEPROFILEDEF" -> createRectangle(2 * size.applyAsDouble(4), size.applyAsDouble(3));
            case "IFCCIRCLEPROFILEDEF", "IFCCIRCLEHOLLOWPROFILEDEF" ->
                createEllipse(size.applyAsDouble(3), size.applyAsDouble(3));
            case "IFCELLIPSEPROFILEDEF" -> createEllipse(size.applyAsDouble(3), size.applyAsDouble(4));
            case "IFCTRAPEZIUMPROFILEDEF" ->
                createTrapezium(
                        size.applyAsDouble(3), size.applyAsDouble(4), size.applyAsDouble(5), size.applyAsDouble(6));
            default -> throw UnusableInstanceException.ofUnsupportedType(profile);
        };
    }

    Face createEllipse(double xRadius, double yRadius) {
        return new Face(List.of(curveReader.sampleArc(Transform3.IDENTITY.scale(xRadius, yRadius, 1), 0, 2 * Math.PI)));
    }

    private static Face createRectangle(double width, double depth) {
        return createTrapezium(width, width, depth, 0);
    }

    /** The origin is the centre of the bounding box. */
    private static Face createTrapezium(double bottomWidth, double topWidth, double depth, double topOffset) {
        double left = -(Math.min(topOffset, 0) + Math.max(bottomWidth, topOffset + topWidth)) / 2;
        return Face.of(
                new Vector3(left, -depth / 2, 0),
                new Vector3(left + bottomWidth, -depth / 2, 0),
                new Vector3(left + topOffset + topWidth, depth / 2, 0),
                new Vector3(left + topOffset, depth / 2, 0));
    }

    private static List<Face> widenLine(List<Vector3> line, double thickness) {
        List<Face> faces = new ArrayList<>();
        for (int index = 1; index < line.size(); index++) {
            Vector3 from = line.get(index - 1);
            Vector3 to = line.get(index);
            Vector3 offset = to.subtract(from).rotateLeft().normalize().scale(thickness / 2);
            faces.add(Face.of(from.add(offset), from.subtract(offset), to.subtract(offset), to.add(offset)));
        }
        return faces;
    }
}
