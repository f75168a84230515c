package dev.wayout.read.dxf;

import dev.wayout.read.dxf.entity.Entity;
import dev.wayout.read.input.NamedInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses the sections of a DXF file. */
final class DrawingParser {
    private static final Set<String> MODEL_SPACE_NAMES = Set.of("*MODEL_SPACE", "$MODEL_SPACE");

    private final StringDecoder decoder = new StringDecoder();
    private final LayerTable layers = new LayerTable();
    private final ObjectTable objects = new ObjectTable();
    private final Map<String, List<Drawing.Block>> blocks = new HashMap<>();
    private final List<Entity> modelSpace = new ArrayList<>();
    private int unitCode;
    private String section = "";
    private @Nullable List<Entity> blockEntities;

    private DrawingParser() {}

    static Drawing parseDrawing(NamedInput input, byte[] bytes) {
        DrawingParser parser = new DrawingParser();
        EntityReader reader = new EntityReader(
                BinaryGroupReader.hasSentinel(bytes)
                        ? new BinaryGroupReader(input, bytes, parser.decoder)
                        : new AsciiGroupReader(input, bytes, parser.decoder));
        while (reader.hasNext()) {
            parser.addEntity(reader.readEntity());
        }
        return new Drawing(parser.unitCode, parser.layers, parser.blocks, parser.modelSpace, parser.objects);
    }

    private void addEntity(Entity entity) {
        // An entity can also have the type SECTION, but it has a layer instead of a name.
        if (entity.type().equals("SECTION") && (section.isEmpty() || !entity.hasGroup(8))) {
            section = Drawing.normalizeName(entity.getText(2));
            entity.splitAt(9).forEach(this::readHeaderVariable);
        } else if (entity.type().equals("ENDSEC")) {
            section = "";
            blockEntities = null;
        } else {
            addToSection(entity);
        }
    }

    private void addToSection(Entity entity) {
        switch (section) {
            case "TABLES" -> {
                if (entity.type().equals("LAYER")) {
                    layers.addLayer(entity);
                }
            }
            case "BLOCKS" -> addToBlock(entity);
            case "ENTITIES" -> {
                boolean isInPaperSpace = entity.getInteger(67) == 1;
                if (!isInPaperSpace) {
                    modelSpace.add(entity);
                }
            }
            case "OBJECTS" -> objects.addObject(entity);
            case "CLASSES", "THUMBNAILIMAGE", "ACDSDATA" -> {}
            default -> {
                // Unknown sections are skipped, unless they hold something on a layer.
                if (entity.hasGroup(8)) {
                    throw entity.location().createError(entity.describeEntity() + " is outside the ENTITIES section");
                }
            }
        }
    }

    private void readHeaderVariable(Entity variable) {
        switch (variable.getText(9).strip()) {
            case "$ACADVER" -> decoder.setVersion(variable.getText(1).strip());
            case "$DWGCODEPAGE" -> decoder.setCodePage(variable.getText(3).strip());
            case "$INSUNITS" -> unitCode = variable.getInteger(70);
            default -> {}
        }
    }

    private void addToBlock(Entity entity) {
        if (entity.type().equals("BLOCK")) {
            String name = Drawing.normalizeName(entity.getText(entity.hasGroup(2) ? 2 : 3));
            if (MODEL_SPACE_NAMES.contains(name)) {
                blockEntities = modelSpace;
            } else {
                blockEntities = new ArrayList<>();
                blocks.computeIfAbsent(name, _ -> new ArrayList<>()).add(new Drawing.Block(entity, blockEntities));
            }
        } else if (entity.type().equals("ENDBLK")) {
            blockEntities = null;
        } else if (blockEntities != null) {
            blockEntities.add(entity);
        } else {
            throw entity.location().createError(entity.describeEntity() + " is in the BLOCKS section, but in no block");
        }
    }
}
