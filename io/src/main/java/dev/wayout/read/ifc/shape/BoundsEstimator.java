package dev.wayout.read.ifc.shape;

import dev.wayout.geometry.Box3;
import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.step.Instance;
import dev.wayout.read.step.InstanceCache;
import dev.wayout.read.step.Parameter;
import dev.wayout.read.step.UnusableInstanceException;
import java.util.List;

/** Bounds an item of any type by the points, the placements and the sizes that it refers to. */
final class BoundsEstimator {
    private final InstanceCache<Box3> bounds = new InstanceCache<>(this::estimateBounds);
    private final Placements placements;
    private final SolidReader solidReader;

    BoundsEstimator(Placements placements, SolidReader solidReader) {
        this.placements = placements;
        this.solidReader = solidReader;
    }

    /** Returns the box around the instances in {@code parameter}, at any depth. */
    Box3 estimateBounds(Parameter parameter) {
        return parameter.isReference()
                ? bounds.get(parameter)
                : parameter.listItems().stream().map(this::estimateBounds).reduce(Box3.EMPTY, Box3::unite);
    }

    private Box3 estimateBounds(Instance item) {
        if (item.type.contains("CONTEXT") || item.type.equals("IFCDIRECTION")) {
            return Box3.EMPTY;
        }
        try {
            return switch (item.type) {
                case "IFCCARTESIANPOINT" -> Box3.enclose(List.of(placements.points.get(item)));
                case "IFCCARTESIANPOINTLIST2D", "IFCCARTESIANPOINTLIST3D" ->
                    Box3.enclose(Placements.readPointList(item));
                case "IFCMAPPEDITEM" ->
                    estimateBounds(item.follow(0).get(1))
                            .transform(placements
                                    .getTransform(item.get(1))
                                    .concatenate(placements.getTransform(
                                            item.follow(0).get(0))));
                case "IFCBOOLEANCLIPPINGRESULT" -> estimateBounds(item.get(1));
                case "IFCEXTRUDEDAREASOLID", "IFCEXTRUDEDAREASOLIDTAPERED" -> estimateExtrusion(item);
                default -> estimateFromAttributes(item);
            };
        } catch (UnusableInstanceException _) {
            return Box3.EMPTY; // The other points of the item remain.
        }
    }

    private Box3 estimateExtrusion(Instance solid) {
        try {
            return solidReader.solids.get(solid).bounds();
        } catch (UnusableInstanceException _) {
            Box3 profile = estimateBounds(solid.get(0));
            Vector3 offset = placements
                    .getDirection(solid.get(2), Vector3.Z_AXIS)
                    .scale(solid.get(3).toNumber(0));
            return profile.unite(profile.transform(Transform3.IDENTITY.translate(offset)))
                    .transform(placements.getTransform(solid.get(1)));
        }
    }

    /**
     * A primitive or a parameterized profile reaches as far as its largest number. A profile that is swept may be turned
     * in any way, so it widens its path by its radius.
     */
    private Box3 estimateFromAttributes(Instance item) {
        Box3 box = Box3.EMPTY;
        double largestNumber = 0;
        double profileRadius = 0;
        for (Parameter attribute : item.listAttributes()) {
            Box3 part = estimateBounds(attribute);
            if (attribute.value() instanceof Double number && Double.isFinite(number)) {
                largestNumber = Math.max(largestNumber, Math.abs(number));
            } else if (!part.isEmpty() && isProfile(attribute) && !item.type.contains("PROFILE")) {
                profileRadius = Math.max(
                        profileRadius, Math.max(part.min().length(), part.max().length()));
            } else {
                box = box.unite(part);
            }
        }
        boolean hasSizes = item.type.matches(
                "IFC(.*PROFILEDEF|SPHERE|.*CONE|.*PYRAMID|.*CYLINDER|BLOCK|CIRCLE|ELLIPSE|SWEPTDISK.*)");
        Box3 anchored = box.isEmpty() && (hasSizes || profileRadius > 0) ? new Box3(Vector3.ZERO, Vector3.ZERO) : box;
        Box3 swept = anchored.expand(profileRadius + (hasSizes ? largestNumber : 0));
        return item.type.endsWith("AREASOLID") ? swept.transform(placements.getTransform(item.get(1))) : swept;
    }

    private static boolean isProfile(Parameter attribute) {
        Parameter first = attribute.isReference() ? attribute : attribute.get(0);
        return first.isReference() && first.toInstance().type.contains("PROFILE");
    }
}
