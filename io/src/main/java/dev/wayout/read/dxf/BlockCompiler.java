package dev.wayout.read.dxf;

import static dev.wayout.read.input.InvalidInputException.quote;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.dxf.entity.Entity;
import dev.wayout.read.dxf.entity.Figure;
import dev.wayout.read.dxf.entity.TextCodes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Converts each referenced block once, and checks the size of the expanded drawing before it is expanded. */
final class BlockCompiler {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_ENTITY_COUNT = 2_000_000;
    private static final int MAX_VERTEX_COUNT = 10_000_000;

    /** The flags of an external reference, attached or overlaid. */
    private static final int EXTERNAL_FLAGS = 4 | 8;

    private final Drawing drawing;
    private final Map<String, CompiledBlock> compiledBlocks = new HashMap<>();
    private final Set<String> activeNames = new HashSet<>();
    private long convertedVertexCount;

    private BlockCompiler(Drawing drawing) {
        this.drawing = drawing;
    }

    static CompiledBlock compileModelSpace(Drawing drawing) {
        return new BlockCompiler(drawing).compileEntities(drawing.modelSpace());
    }

    private CompiledBlock compileEntities(List<Entity> entities) {
        CompiledBlock block = new CompiledBlock();
        for (Entity entity : entities) {
            CpuTimeLimit.checkCancelled();
            boolean isInvisible = entity.getInteger(60) == 1;
            if (isInvisible) {
                continue;
            }
            switch (entity.type()) {
                case "INSERT" -> addInsert(block, entity);
                case "DIMENSION", "ARC_DIMENSION", "LARGE_RADIAL_DIMENSION", "ACAD_TABLE" ->
                    addAnnotation(block, entity);
                default -> addFigures(block, entity);
            }
            checkSize(entity, block.getEntityCount(), MAX_ENTITY_COUNT, "entities");
            checkSize(
                    entity,
                    Math.max(block.getVertexCount(), (double) convertedVertexCount),
                    MAX_VERTEX_COUNT,
                    "vertices");
        }
        return block;
    }

    private void addFigures(CompiledBlock block, Entity entity) {
        try {
            for (Figure figure : EntityConverter.convertEntity(entity, drawing.objects())) {
                // A path of one point or none draws nothing.
                if (figure.countVertices() > 1
                        || figure instanceof Figure.Text
                        || figure instanceof Figure.Unsupported) {
                    convertedVertexCount += figure.countVertices();
                    block.addFigure(createOwner(entity, EntityConverter.isLeader(entity)), figure);
                }
            }
        } catch (IllegalArgumentException e) {
            throw entity.location().createError("this " + entity.type() + " " + e.getMessage());
        }
    }

    private void addInsert(CompiledBlock block, Entity insert) {
        CompiledBlock.Owner owner = createOwner(insert, false);
        List<Drawing.Block> definitions = drawing.findBlocks(insert.getText(2));
        Optional<String> problem = findProblem(insert, definitions);
        if (problem.isPresent()) {
            block.addFigure(owner, new Figure.Unsupported(problem.get()));
            return;
        }
        Drawing.Block definition = definitions.getFirst();
        Transform3 arrayFrame =
                insert.createObjectTransform(0).translate(insert.getPoint(10)).rotate(insert.getAngle(50));
        Transform3 blockTransform = Transform3.IDENTITY
                .scale(getScale(insert, 41), getScale(insert, 42), getScale(insert, 43))
                .translate(definition.header().getPoint(10).scale(-1));
        CompiledBlock.Placement placement = new CompiledBlock.Placement(
                arrayFrame,
                blockTransform,
                Math.max(insert.getInteger(70), 1),
                Math.max(insert.getInteger(71), 1),
                insert.getNumber(44, 0),
                insert.getNumber(45, 0));
        block.addReference(owner, compileBlock(insert, definition), placement);
        if (!insert.children().isEmpty()) {
            // Attributes are in the coordinates of the INSERT's owner.
            block.addReference(
                    owner, compileEntities(insert.children()), CompiledBlock.Placement.of(Transform3.IDENTITY));
        }
    }

    private Optional<String> findProblem(Entity insert, List<Drawing.Block> definitions) {
        if (definitions.size() != 1) {
            return Optional.of("the block " + quote(insert.getText(2)) + " of " + insert.describeEntity()
                    + (definitions.isEmpty() ? " is missing" : " is defined more than once"));
        }
        Entity header = definitions.getFirst().header();
        if (header.hasFlag(70, EXTERNAL_FLAGS)) {
            // The file name is at the end of a path, which a quotation would truncate.
            String path =
                    TextCodes.decodeEscapes(header.getText(header.getText(1).isBlank() ? 2 : 1));
            String fileName = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
            return Optional.of("the external reference " + quote(fileName)
                    + " is missing, since nothing is loaded from outside the file");
        }
        return drawing.objects().isClipped(insert)
                ? Optional.of(insert.describeEntity() + " cannot be drawn, since its block " + quote(insert.getText(2))
                        + " is clipped")
                : Optional.empty();
    }

    /** The block of a dimension is in the coordinates of its owner, and that of a table is relative to its corner. */
    private void addAnnotation(CompiledBlock block, Entity annotation) {
        List<Drawing.Block> definitions = drawing.findBlocks(annotation.getText(2));
        if (definitions.isEmpty()) {
            return;
        }
        Transform3 transform;
        if (annotation.type().equals("ACAD_TABLE")) {
            Vector3 direction = annotation.getPoint(11);
            transform = Transform3.IDENTITY
                    .translate(annotation.getPoint(10))
                    .rotate(Math.atan2(direction.y(), direction.x()));
        } else {
            transform = Transform3.IDENTITY.translate(
                    annotation.createObjectTransform(0).transformPoint(annotation.getPoint(12)));
        }
        block.addReference(
                createOwner(annotation, true),
                compileBlock(annotation, definitions.getFirst()),
                CompiledBlock.Placement.of(transform));
    }

    private CompiledBlock compileBlock(Entity reference, Drawing.Block definition) {
        String name = Drawing.normalizeName(reference.getText(2));
        if (activeNames.contains(name)) {
            throw reference
                    .location()
                    .createError("the block " + quote(reference.getText(2)) + " has a circular reference to itself");
        }
        CompiledBlock block = compiledBlocks.get(name);
        if (activeNames.size() + (block == null ? 0 : block.getDepth()) >= MAX_DEPTH) {
            throw reference.location().createError("blocks are nested over " + MAX_DEPTH + " levels deep");
        }
        if (block == null) {
            activeNames.add(name);
            block = compileEntities(definition.entities());
            activeNames.remove(name);
            compiledBlocks.put(name, block);
        }
        return block;
    }

    private CompiledBlock.Owner createOwner(Entity entity, boolean isAnnotation) {
        return new CompiledBlock.Owner(
                entity.type(), entity.location(), drawing.layers().getLayer(entity), isAnnotation);
    }

    /** A scale of 0 is invalid, and CAD programs replace it by 1. */
    private static double getScale(Entity insert, int code) {
        double scale = insert.getNumber(code, 1);
        return scale == 0 ? 1 : scale;
    }

    private static void checkSize(Entity entity, double count, int limit, String unit) {
        if (count > limit) {
            throw entity.location()
                    .createError("with this " + entity.type() + ", the drawing expands to over " + limit + " " + unit
                            + "; export the floor alone");
        }
    }
}
