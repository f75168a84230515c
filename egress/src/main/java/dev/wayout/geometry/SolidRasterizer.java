package dev.wayout.geometry;

import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Samples solids in the columns of a grid. Thread-safe. */
public record SolidRasterizer(ColumnGrid grid) {

    /** Returns the intervals of {@code solid} over the centre of each cell. */
    public Spans sampleCentres(Solid solid) {
        Samples samples = new Samples(false);
        addSolid(solid, createContext(solid), samples);
        return samples.volume.build();
    }

    /** As {@link #sampleCentres}, with the parts of the surface that lie between the centres. */
    public Spans sampleCells(Solid solid) {
        Samples samples = new Samples(true);
        addSolid(solid, createContext(solid), samples);
        return samples.volume.build().unite(samples.buildSurface());
    }

    /**
     * How a subtree is sampled.
     *
     * @param window the part of the grid that matters
     * @param domain what a half-space is cut from, which bounds it
     */
    private record Context(Transform3 toGrid, Box3 window, boolean isCutter, Spans domain) {}

    private static final class Samples {
        final Spans.Builder volume = new Spans.Builder();
        final Spans.@Nullable Builder surface;

        Samples(boolean hasSurface) {
            surface = hasSurface ? new Spans.Builder() : null;
        }

        Spans buildSurface() {
            return surface == null ? Spans.EMPTY : surface.build();
        }
    }

    private Context createContext(Solid solid) {
        return new Context(
                grid.getTransform(),
                solid.bounds().transform(grid.getTransform()).expand(1),
                false,
                Spans.EMPTY);
    }

    private void addSolid(Solid solid, Context context, Samples samples) {
        switch (solid) {
            case Solid.Mesh mesh ->
                new MeshScanner(grid, context.window, context.isCutter, samples.surface)
                        .scanMesh(mesh, context.toGrid, samples.volume);
            case Solid.Group group -> {
                Context inner = new Context(
                        context.toGrid.concatenate(group.transform()),
                        context.window,
                        context.isCutter,
                        context.domain);
                group.parts().forEach(part -> addSolid(part, inner, samples));
            }
            case Solid.Cut cut -> addCut(cut, context, samples);
            case Solid.HalfSpace(Transform3 frame) ->
                addHalfSpace(context.toGrid.concatenate(frame), context.domain, samples.volume);
        }
    }

    /** The volume of the base is cut by that of the operand, and its surface by all of the operand. */
    private void addCut(Solid.Cut cut, Context context, Samples samples) {
        Samples base = new Samples(samples.surface != null);
        addSolid(cut.base(), context, base);
        Spans baseVolume = base.volume.build();
        Spans baseSurface = base.buildSurface();
        Samples operand = new Samples(samples.surface != null);
        boolean isCutter = context.isCutter == cut.isIntersection();
        addSolid(
                cut.operand(),
                new Context(
                        context.toGrid,
                        context.window,
                        isCutter,
                        cut.operand() instanceof Solid.HalfSpace ? baseVolume.unite(baseSurface) : Spans.EMPTY),
                operand);
        Spans operandVolume = operand.volume.build();
        BinaryOperator<Spans> operation = cut.isIntersection() ? Spans::intersect : Spans::subtract;
        samples.volume.addAll(operation.apply(baseVolume, operandVolume));
        if (samples.surface != null) {
            samples.surface.addAll(operation.apply(baseSurface, operandVolume.unite(operand.buildSurface())));
        }
    }

    private void addHalfSpace(Transform3 frame, Spans domain, Spans.Builder volume) {
        Vector3 cross = frame.xAxis().cross(frame.yAxis());
        Vector3 normal = cross.scale(Math.signum(cross.dot(frame.zAxis())));
        domain.forEach((cell, bottom, top) -> {
            int row = cell / grid.cols();
            double offset = normal.dot(frame.origin().subtract(new Vector3(cell % grid.cols() + 0.5, row + 0.5, 0)));
            // For a vertical plane the quotient is infinite, and so selects all of the column or none of it.
            double planeHeight = offset / (normal.z() + 0.0);
            double from = normal.z() < 0 ? Math.max(planeHeight, bottom) : bottom;
            double to = normal.z() < 0 ? top : Math.min(planeHeight, top);
            if (from < to) {
                volume.add(cell, from, to);
            }
        });
    }
}
