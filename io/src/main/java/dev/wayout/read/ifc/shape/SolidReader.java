package dev.wayout.read.ifc.shape;

import dev.wayout.geometry.Box3;
import dev.wayout.geometry.Face;
import dev.wayout.geometry.Meshes;
import dev.wayout.geometry.Solid;
import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.step.Instance;
import dev.wayout.read.step.InstanceCache;
import dev.wayout.read.step.Parameter;
import dev.wayout.read.step.UnusableInstanceException;
import java.util.List;
import java.util.stream.IntStream;

/** Evaluates representations and their items. Mapped items share one {@link Solid}. */
final class SolidReader {
    /** The half length of the prism that bounds a half-space, in metres. */
    private static final double PRISM_EXTENT = 1000;

    /** A profile that is swept along a curve is a tube if it lies within this many metres of the curve. */
    private static final double MAX_TUBE_RADIUS = 0.25;

    final InstanceCache<Solid> solids = new InstanceCache<>(this::readItem);
    private final Units units;
    private final Placements placements;
    private final CurveReader curveReader;
    private final ProfileReader profileReader;
    private final FaceReader faceReader;

    SolidReader(Units units, Placements placements, CurveReader curveReader) {
        this.units = units;
        this.placements = placements;
        this.curveReader = curveReader;
        this.profileReader = new ProfileReader(placements, curveReader);
        this.faceReader = new FaceReader(placements, curveReader);
    }

    private Solid readItem(Instance item) {
        return switch (item.type) {
            case "IFCSHAPEREPRESENTATION" -> uniteAll(item.get(3));
            case "IFCMAPPEDITEM" ->
                solids.get(item.follow(0).get(1))
                        .transform(placements
                                .getTransform(item.get(1))
                                .concatenate(
                                        placements.getTransform(item.follow(0).get(0))));
            case "IFCEXTRUDEDAREASOLID", "IFCEXTRUDEDAREASOLIDTAPERED" -> readExtrusion(item);
            case "IFCREVOLVEDAREASOLID" -> readRevolution(item);
            case "IFCSWEPTDISKSOLID", "IFCSWEPTDISKSOLIDPOLYGONAL" ->
                Meshes.createTube(
                        curveReader.curves.get(item.get(0)), item.get(1).toNumber());
            case "IFCSURFACECURVESWEPTAREASOLID", "IFCFIXEDREFERENCESWEPTAREASOLID" -> readSweep(item);
            // The voids of a B-rep are enclosed, so nobody reaches them.
            case "IFCFACETEDBREP",
                    "IFCFACETEDBREPWITHVOIDS",
                    "IFCADVANCEDBREP",
                    "IFCADVANCEDBREPWITHVOIDS",
                    "IFCCSGSOLID" -> solids.get(item.get(0));
            case "IFCSHELLBASEDSURFACEMODEL", "IFCFACEBASEDSURFACEMODEL" -> uniteAll(item.get(0));
            case "IFCCLOSEDSHELL", "IFCOPENSHELL", "IFCCONNECTEDFACESET" -> faceReader.readShell(item);
            case "IFCTRIANGULATEDFACESET", "IFCTRIANGULATEDIRREGULARNETWORK" -> FaceReader.readTriangles(item);
            case "IFCPOLYGONALFACESET" -> FaceReader.readPolygons(item);
            case "IFCBOOLEANRESULT", "IFCBOOLEANCLIPPINGRESULT" -> readBooleanResult(item);
            case "IFCBOUNDINGBOX" ->
                createBox(item).transform(Transform3.IDENTITY.translate(placements.points.get(item.get(0))));
            case "IFCBLOCK" -> createBox(item).transform(placements.getTransform(item.get(0)));
            case "IFCRIGHTCIRCULARCYLINDER" ->
                Meshes.extrude(
                                profileReader.createEllipse(
                                        item.get(2).toNumber(), item.get(2).toNumber()),
                                new Vector3(0, 0, item.get(1).toNumber()))
                        .transform(placements.getTransform(item.get(0)));
            case "IFCPOLYLINE",
                    "IFCINDEXEDPOLYCURVE",
                    "IFCTRIMMEDCURVE",
                    "IFCCOMPOSITECURVE",
                    "IFCCIRCLE",
                    "IFCELLIPSE",
                    "IFCBSPLINECURVEWITHKNOTS",
                    "IFCCARTESIANPOINT",
                    "IFCANNOTATIONFILLAREA",
                    "IFCGEOMETRICCURVESET",
                    "IFCGEOMETRICSET",
                    "IFCSTYLEDITEM",
                    "IFCTEXTLITERAL",
                    "IFCTEXTLITERALWITHEXTENT" -> Solid.EMPTY;
            default -> throw UnusableInstanceException.ofUnsupportedType(item);
        };
    }

    private Solid uniteAll(Parameter items) {
        return Solid.unite(items.listItems().stream().map(solids::get).toList());
    }

    private static Solid createBox(Instance box) {
        return Meshes.createBox(new Box3(
                Vector3.ZERO,
                new Vector3(
                        box.get(1).toNumber(), box.get(2).toNumber(), box.get(3).toNumber())));
    }

    private Solid readExtrusion(Instance solid) {
        Transform3 offset = Transform3.IDENTITY.translate(placements
                .getDirection(solid.get(2), Vector3.Z_AXIS)
                .scale(solid.get(3).toNumber()));
        List<Face> starts = profileReader.profiles.get(solid.get(0));
        List<Face> ends = solid.get(4).isSet() ? profileReader.profiles.get(solid.get(4)) : starts;
        if (!listLoopSizes(starts).equals(listLoopSizes(ends))) {
            throw new UnusableInstanceException(solid, "tapers between profiles with different numbers of points");
        }
        return Solid.unite(IntStream.range(0, starts.size())
                        .mapToObj(index -> Meshes.loft(
                                List.of(starts.get(index), ends.get(index).transform(offset))))
                        .toList())
                .transform(placements.getTransform(solid.get(1)));
    }

    private static List<List<Integer>> listLoopSizes(List<Face> faces) {
        return faces.stream()
                .map(face -> face.loops().stream().map(List::size).toList())
                .toList();
    }

    private Solid readRevolution(Instance solid) {
        Vector3 origin = placements.points.get(solid.follow(2).get(0));
        Transform3 axes =
                Transform3.ofExtrusion(placements.getDirection(solid.follow(2).get(1), Vector3.Z_AXIS));
        Transform3 frame = Transform3.IDENTITY.translate(origin).concatenate(axes);
        double angle = solid.get(3).toNumber() * units.radians();
        List<Face> faces = profileReader.profiles.get(solid.get(0));
        int count = curveReader.countSegments(computeRadius(faces, origin), angle);
        return Solid.unite(faces.stream()
                        .map(face -> Meshes.loft(IntStream.rangeClosed(0, count)
                                .mapToObj(step -> face.transform(
                                        frame.rotate(angle * step / count).concatenate(frame.invertRigid())))
                                .toList()))
                        .toList())
                .transform(placements.getTransform(solid.get(1)));
    }

    private Solid readSweep(Instance solid) {
        double radius = computeRadius(profileReader.profiles.get(solid.get(0)), Vector3.ZERO);
        if (radius * units.metres() > MAX_TUBE_RADIUS) {
            throw new UnusableInstanceException(
                    solid, "sweeps a profile with a radius over " + MAX_TUBE_RADIUS + " m, which is not supported");
        }
        return Meshes.createTube(curveReader.curves.get(solid.get(2)), radius)
                .transform(placements.getTransform(solid.get(1)));
    }

    private static double computeRadius(List<Face> faces, Vector3 centre) {
        return faces.stream()
                .flatMap(face -> face.loops().stream())
                .flatMap(List::stream)
                .mapToDouble(centre::distanceTo)
                .max()
                .orElse(0);
    }

    private Solid readBooleanResult(Instance result) {
        Solid first = solids.get(result.get(1));
        Instance second = result.follow(2);
        return switch (result.get(0).toText()) {
            case "DIFFERENCE" -> first.subtract(readOperand(second));
            case "INTERSECTION" -> first.intersect(readOperand(second));
            case "UNION" -> Solid.unite(List.of(first, solids.get(second)));
            default -> throw new UnusableInstanceException(result, "has an unknown operator");
        };
    }

    private Solid readOperand(Instance operand) {
        return switch (operand.type) {
            case "IFCHALFSPACESOLID", "IFCBOXEDHALFSPACE" -> readHalfSpace(operand);
            case "IFCPOLYGONALBOUNDEDHALFSPACE" -> {
                Vector3 extent = new Vector3(0, 0, PRISM_EXTENT / units.metres());
                yield Meshes.extrude(new Face(List.of(curveReader.curves.get(operand.get(3)))), extent.scale(2))
                        .transform(placements.getTransform(operand.get(2)).translate(extent.scale(-1)))
                        .intersect(readHalfSpace(operand));
            }
            default -> solids.get(operand);
        };
    }

    /** If AgreementFlag is true, the normal of the plane points away from the material. */
    private Solid readHalfSpace(Instance halfSpace) {
        Instance plane = halfSpace.follow(0);
        if (!plane.type.equals("IFCPLANE")) {
            throw UnusableInstanceException.ofUnsupportedType(plane);
        }
        return new Solid.HalfSpace(placements
                .getTransform(plane.get(0))
                .scale(1, 1, halfSpace.get(1).isTrue() ? 1 : -1));
    }
}
