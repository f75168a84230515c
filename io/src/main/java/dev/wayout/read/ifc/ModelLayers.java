package dev.wayout.read.ifc;

import dev.wayout.geometry.ColumnGrid;
import dev.wayout.geometry.Solid;
import dev.wayout.geometry.SolidRasterizer;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.Role;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** The classes of a model as layers. Each is drawn as seen from above. */
final class ModelLayers {
    private ModelLayers() {}

    /**
     * A class is hidden only if all its products are.
     *
     * @param floorZ the height of a floor, to draw only what obstructs there; empty for all storeys
     */
    static List<Layer> listLayers(
            Map<String, List<ModelReader.Shape>> shapesByType, ColumnGrid columns, OptionalDouble floorZ) {
        List<Layer> layers = new ArrayList<>();
        double bottom = floorZ.isPresent() ? floorZ.getAsDouble() + 0.3 : -Double.MAX_VALUE;
        double top = floorZ.isPresent() ? floorZ.getAsDouble() + 1.8 : Double.MAX_VALUE;
        shapesByType.forEach((type, shapes) -> {
            List<String> lineage = ProductClasses.getLineage(type);
            boolean isRoomOrGround = lineage.contains("IfcSpace") || lineage.contains("IfcSite");
            Role role =
                    Collections.min(shapes.stream().map(ModelReader.Shape::role).toList());
            layers.add(new Layer(
                    lineage.getFirst(),
                    lineage.subList(1, lineage.size()),
                    describeClass(lineage),
                    shapes.size(),
                    role,
                    Role.WALL,
                    graphics -> shapes.forEach(shape -> paintSolid(
                            graphics,
                            shape.solid(),
                            columns,
                            bottom,
                            isRoomOrGround && floorZ.isPresent() ? bottom : top)),
                    Map::of));
        });
        return List.copyOf(layers);
    }

    private static String describeClass(List<String> lineage) {
        return lineage.stream()
                .map(name -> switch (name) {
                    case "IfcSpace" -> "rooms; they do not obstruct";
                    case "IfcSite" -> "the ground; it does not obstruct";
                    case "IfcSlab" -> "also floor";
                    case "IfcStair", "IfcStairFlight", "IfcRamp", "IfcRampFlight" -> "also links";
                    default -> "";
                })
                .collect(Collectors.joining());
    }

    private static void paintSolid(Graphics2D graphics, Solid solid, ColumnGrid columns, double minZ, double maxZ) {
        if (Math.max(solid.bounds().min().z(), minZ)
                >= Math.min(solid.bounds().max().z(), maxZ)) {
            return;
        }
        BitSet cells = new BitSet();
        new SolidRasterizer(columns)
                .sampleCells(solid)
                .forEach((cell, bottom, top) -> cells.set(
                        cell, cells.get(cell) || (top > columns.toHeight(minZ) && bottom < columns.toHeight(maxZ))));
        Graphics2D inCells = (Graphics2D) graphics.create();
        inCells.translate(columns.origin().x(), -columns.origin().y());
        inCells.scale(columns.cellSize(), columns.cellSize());
        Path2D runs = new Path2D.Float();
        for (int from = cells.nextSetBit(0); from >= 0; ) {
            int row = from / columns.cols();
            int to = Math.min(cells.nextClearBit(from), (row + 1) * columns.cols());
            runs.append(new Rectangle2D.Float(from % columns.cols(), row, to - from, 1), false);
            from = cells.nextSetBit(to);
        }
        inCells.fill(runs);
    }
}
