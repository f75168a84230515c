package dev.wayout.read.dxf;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.dxf.entity.Figure;
import dev.wayout.read.dxf.entity.Location;
import dev.wayout.read.vector.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The figures and block references of a block or of the model space, with the size to which they expand. */
final class CompiledBlock {
    /** A mark's y is the negated Y of the drawing. */
    private static final Transform3 WORLD_TO_PAGE = Transform3.IDENTITY.scale(1, -1, 1);

    private final List<Node> nodes = new ArrayList<>();

    /** The counts are doubles, since the product of array sizes can overflow a long. */
    private double entityCount;

    private double vertexCount;
    private int depth;

    /** The entity that a figure or a reference comes from. */
    record Owner(String type, Location location, LayerTable.Layer layer, boolean isAnnotation) {}

    /**
     * The instances of a block.
     *
     * @param arrayFrame maps the coordinates in which rows and columns are spaced to those of the owner's block
     * @param blockTransform maps the coordinates of the block to those of the first cell of the array
     */
    record Placement(
            Transform3 arrayFrame,
            Transform3 blockTransform,
            int columnCount,
            int rowCount,
            double columnSpacing,
            double rowSpacing) {
        static Placement of(Transform3 transform) {
            return new Placement(transform, Transform3.IDENTITY, 1, 1, 0, 0);
        }

        Transform3 computeTransform(int row, int column) {
            return arrayFrame
                    .translate(new Vector3(column * columnSpacing, row * rowSpacing, 0))
                    .concatenate(blockTransform);
        }
    }

    private sealed interface Node {
        Owner owner();
    }

    private record FigureNode(Owner owner, Figure figure) implements Node {}

    private record ReferenceNode(Owner owner, CompiledBlock block, Placement placement) implements Node {}

    void addFigure(Owner owner, Figure figure) {
        nodes.add(new FigureNode(owner, figure));
        entityCount++;
        vertexCount += figure.countVertices();
    }

    /** Each instance counts as an entity, so that arrays of empty blocks are limited too. */
    void addReference(Owner owner, CompiledBlock block, Placement placement) {
        nodes.add(new ReferenceNode(owner, block, placement));
        double instanceCount = (double) placement.rowCount * placement.columnCount;
        entityCount += instanceCount * (1 + block.entityCount);
        vertexCount += instanceCount * block.vertexCount;
        depth = Math.max(depth, block.depth + 1);
    }

    double getEntityCount() {
        return entityCount;
    }

    double getVertexCount() {
        return vertexCount;
    }

    /** The number of levels of blocks within this one. */
    int getDepth() {
        return depth;
    }

    /** Expands this block as the model space. */
    List<Mark> expandToMarks() {
        List<Mark> marks = new ArrayList<>();
        nodes.forEach(node -> expandNode(marks, node, WORLD_TO_PAGE, node.owner().layer, node.owner().isAnnotation));
        return Collections.unmodifiableList(marks);
    }

    private static void expandNode(
            List<Mark> marks, Node node, Transform3 transform, LayerTable.Layer layer, boolean isAnnotation) {
        CpuTimeLimit.checkCancelled();
        switch (node) {
            case FigureNode(Owner owner, Figure figure) -> {
                Mark mark = createMark(owner, figure, transform, layer);
                if (!isAnnotation) {
                    marks.add(mark);
                } else if (mark.isGeometry()) {
                    marks.add(new Mark(Mark.Kind.ANNOTATION, mark.layers(), mark.shape(), mark.size(), 0, ""));
                }
            }
            case ReferenceNode(Owner _, CompiledBlock block, Placement placement) -> {
                for (int index = 0; index < placement.rowCount * placement.columnCount; index++) {
                    Transform3 instance = transform.concatenate(
                            placement.computeTransform(index / placement.columnCount, index % placement.columnCount));
                    for (Node child : block.nodes) {
                        Owner owner = child.owner();
                        expandNode(
                                marks,
                                child,
                                instance,
                                layer.resolveChild(owner.layer),
                                isAnnotation || owner.isAnnotation);
                    }
                }
            }
        }
    }

    private static Mark createMark(Owner owner, Figure figure, Transform3 transform, LayerTable.Layer layer) {
        try {
            return figure.createMark(transform, layer.names());
        } catch (IllegalArgumentException e) {
            throw owner.location.createError("this " + owner.type + " " + e.getMessage());
        }
    }
}
