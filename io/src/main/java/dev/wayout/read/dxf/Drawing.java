package dev.wayout.read.dxf;

import dev.wayout.read.dxf.entity.Entity;
import dev.wayout.read.dxf.entity.TextCodes;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The parts of a DXF file that determine its model space.
 *
 * @param unitCode the value of $INSUNITS
 * @param blocks every definition of a block, by its normalized name
 */
record Drawing(
        int unitCode,
        LayerTable layers,
        Map<String, List<Block>> blocks,
        List<Entity> modelSpace,
        ObjectTable objects) {

    /** @param header the BLOCK entity, with the name, flags and base point */
    record Block(Entity header, List<Entity> entities) {}

    /** Returns the key of a layer, block or style name, which is case-insensitive. */
    static String normalizeName(String name) {
        return TextCodes.decodeEscapes(name).strip().toUpperCase(Locale.ROOT);
    }

    List<Block> findBlocks(String name) {
        return blocks.getOrDefault(normalizeName(name), List.of());
    }
}
