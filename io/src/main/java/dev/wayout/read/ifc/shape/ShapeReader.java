package dev.wayout.read.ifc.shape;

import dev.wayout.geometry.Box3;
import dev.wayout.geometry.Face;
import dev.wayout.geometry.Meshes;
import dev.wayout.geometry.Solid;
import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.step.Instance;
import dev.wayout.read.step.UnusableInstanceException;
import java.util.List;
import java.util.stream.Stream;

/** Evaluates the shapes of products, in the model's coordinates and in metres. Not thread-safe. */
public final class ShapeReader {
    /** The representations that show the volume of a product, best first. An old model may leave the identifier unset. */
    private static final List<String> BODY_IDENTIFIERS =
            List.of("body", "body-fallback", "facetation", "mesh", "brep", "surface", "");

    /** The height in metres that is assumed for a shape that states none. */
    private static final double DEFAULT_HEIGHT = 2.5;

    private final Units units;
    private final Placements placements = new Placements();
    private final CurveReader curveReader;
    private final SolidReader solidReader;
    private final BoundsEstimator boundsEstimator;

    public ShapeReader(Units units) {
        this.units = units;
        this.curveReader = new CurveReader(placements, units);
        this.solidReader = new SolidReader(units, placements, curveReader);
        this.boundsEstimator = new BoundsEstimator(placements, solidReader);
    }

    public double toMetres(double length) {
        return length * units.metres();
    }

    /** Returns the transform from the coordinates of {@code product} to the model's metres. */
    public Transform3 readPlacement(Instance product) {
        return Transform3.IDENTITY
                .scale(units.metres(), units.metres(), units.metres())
                .concatenate(placements.getTransform(product.get(5)));
    }

    /**
     * Returns the body, which is empty if there is none.
     *
     * @throws UnusableInstanceException if it cannot be evaluated
     */
    public Solid readBody(Instance product) {
        return BODY_IDENTIFIERS.stream()
                .map(identifier -> readRepresentations(product, identifier))
                .filter(body -> !body.bounds().isEmpty())
                .findFirst()
                .orElse(Solid.EMPTY);
    }

    /** Returns the union of the representations with this {@code identifier}, which is in lower case. */
    public Solid readRepresentations(Instance product, String identifier) {
        List<Solid> parts = streamRepresentations(product, identifier)
                .map(solidReader.solids::get)
                .toList();
        return parts.isEmpty() ? Solid.EMPTY : Solid.unite(parts).transform(readPlacement(product));
    }

    /** Returns the body of a space or, without one, the prism over its footprint, or else its box. */
    public Solid readSpace(Instance space) {
        Solid body = readBody(space);
        List<List<Vector3>> loops = !body.bounds().isEmpty()
                ? List.of()
                : streamRepresentations(space, "footprint")
                        .flatMap(representation -> representation.get(3).listInstances().stream())
                        .flatMap(item ->
                                item.type.endsWith("SET") ? item.get(0).listInstances().stream() : Stream.of(item))
                        .map(curveReader.curves::get)
                        .toList();
        if (!loops.isEmpty()) {
            return Meshes.extrude(new Face(loops), new Vector3(0, 0, DEFAULT_HEIGHT / units.metres()))
                    .transform(readPlacement(space));
        }
        return body.bounds().isEmpty() ? readRepresentations(space, "box") : body;
    }

    /** Returns a box around all the representations of a product, even if they cannot be evaluated. It is empty without a placement. */
    public Solid estimateBox(Instance product) {
        try {
            Solid stated = readRepresentations(product, "box");
            if (!stated.bounds().isEmpty()) {
                return stated;
            }
            Box3 found = boundsEstimator.estimateBounds(product.get(6));
            Box3 box = found.isEmpty() ? new Box3(Vector3.ZERO, Vector3.ZERO) : found;
            Box3 raised = box.getSize().z() > 0
                    ? box
                    : new Box3(box.min(), box.max().addScaled(Vector3.Z_AXIS, DEFAULT_HEIGHT / units.metres()));
            return Meshes.createBox(raised).transform(readPlacement(product));
        } catch (UnusableInstanceException _) {
            return Solid.EMPTY;
        }
    }

    private static Stream<Instance> streamRepresentations(Instance product, String identifier) {
        return product.get(6).findInstance().stream()
                .flatMap(shape -> shape.get(2).listInstances().stream())
                .filter(representation -> representation.type.equals("IFCSHAPEREPRESENTATION")
                        && representation.get(1).toText().equalsIgnoreCase(identifier));
    }
}
