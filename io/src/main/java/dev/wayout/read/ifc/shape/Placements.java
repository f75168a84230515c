package dev.wayout.read.ifc.shape;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.step.Instance;
import dev.wayout.read.step.InstanceCache;
import dev.wayout.read.step.Parameter;
import dev.wayout.read.step.UnusableInstanceException;
import java.util.ArrayList;
import java.util.List;

/** Reads points, directions, placements and transformation operators. */
final class Placements {
    /** A larger coordinate has lost the precision that a plan needs. */
    private static final double MAX_COORDINATE = 1e13;

    final InstanceCache<Vector3> points = new InstanceCache<>(Placements::readPoint);
    final InstanceCache<Transform3> transforms = new InstanceCache<>(this::readTransform);

    /** Returns the identity if {@code placement} is unset. */
    Transform3 getTransform(Parameter placement) {
        return placement.isSet() ? transforms.get(placement) : Transform3.IDENTITY;
    }

    /** Returns a unit vector, or {@code defaultValue} if {@code direction} is unset. */
    Vector3 getDirection(Parameter direction, Vector3 defaultValue) {
        Vector3 unit = direction.isSet() ? points.get(direction).normalize() : defaultValue;
        if (unit.length() == 0) {
            throw new UnusableInstanceException(direction.owner(), "has a direction of length 0");
        }
        return unit;
    }

    List<Vector3> listPoints(Parameter references) {
        List<Vector3> list = new ArrayList<>();
        references.listItems().forEach(reference -> list.add(points.get(reference)));
        return list;
    }

    /** Reads an IfcCartesianPointList. */
    static List<Vector3> readPointList(Instance pointList) {
        return pointList.get(0).listItems().stream().map(Placements::toVector).toList();
    }

    /** Returns the items at {@code indices}, which start at 1. */
    static <T> List<T> selectByIndex(List<T> items, Parameter indices) {
        List<T> selected = new ArrayList<>();
        for (Parameter index : indices.listItems()) {
            if (index.toNumber() < 1 || index.toNumber() > items.size()) {
                throw new UnusableInstanceException(indices.owner(), "has an index outside its list");
            }
            selected.add(items.get((int) index.toNumber() - 1));
        }
        return selected;
    }

    private static Vector3 readPoint(Instance point) {
        return toVector(point.get(0));
    }

    private static Vector3 toVector(Parameter coordinates) {
        Vector3 point = new Vector3(
                coordinates.get(0).toNumber(),
                coordinates.get(1).toNumber(),
                coordinates.get(2).toNumber(0));
        if (point.length() > MAX_COORDINATE) {
            throw new UnusableInstanceException(coordinates.owner(), "has a coordinate over " + MAX_COORDINATE);
        }
        return point;
    }

    private Transform3 readTransform(Instance placement) {
        return switch (placement.type) {
            case "IFCLOCALPLACEMENT" -> getTransform(placement.get(0)).concatenate(transforms.get(placement.get(1)));
            case "IFCLINEARPLACEMENT" -> getTransform(placement.get(0)).concatenate(transforms.get(placement.get(2)));
            case "IFCAXIS2PLACEMENT3D" ->
                createFrame(placement.get(0), getDirection(placement.get(1), Vector3.Z_AXIS), placement.get(2));
            case "IFCAXIS2PLACEMENT2D" -> createFrame(placement.get(0), Vector3.Z_AXIS, placement.get(1));
            case "IFCCARTESIANTRANSFORMATIONOPERATOR2D", "IFCCARTESIANTRANSFORMATIONOPERATOR2DNONUNIFORM" ->
                readOperator(placement, Vector3.Z_AXIS, 4);
            case "IFCCARTESIANTRANSFORMATIONOPERATOR3D", "IFCCARTESIANTRANSFORMATIONOPERATOR3DNONUNIFORM" ->
                readOperator(placement, getDirection(placement.get(4), Vector3.Z_AXIS), 5);
            default -> throw UnusableInstanceException.ofUnsupportedType(placement);
        };
    }

    /** The X axis is the part of {@code xDirection} that is perpendicular to {@code zAxis}. */
    private Transform3 createFrame(Parameter origin, Vector3 zAxis, Parameter xDirection) {
        Vector3 approximateX =
                getDirection(xDirection, Math.abs(zAxis.x()) > 1 - 1e-9 ? Vector3.Y_AXIS : Vector3.X_AXIS);
        Vector3 yAxis = zAxis.cross(approximateX).normalize();
        if (yAxis.length() == 0) {
            throw new UnusableInstanceException(origin.owner(), "has parallel axes");
        }
        return new Transform3(yAxis.cross(zAxis), yAxis, zAxis, points.get(origin));
    }

    /** A second axis that opposes the right-handed one mirrors the shape. */
    private Transform3 readOperator(Instance operator, Vector3 zAxis, int secondScaleIndex) {
        Transform3 frame = createFrame(operator.get(2), zAxis, operator.get(0));
        double handedness = getDirection(operator.get(1), frame.yAxis()).dot(frame.yAxis()) < 0 ? -1 : 1;
        double scale = operator.get(3).toNumber(1);
        return frame.scale(
                scale,
                handedness * operator.get(secondScaleIndex).toNumber(scale),
                operator.get(secondScaleIndex + 1).toNumber(scale));
    }
}
