package dev.wayout.read.dxf;

import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.dxf.entity.Entity;
import dev.wayout.read.dxf.entity.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Collects groups into entities, table entries and objects, each of which starts with group code 0. */
final class EntityReader {
    private static final int SUBCLASS_CODE = 100;
    private static final int EMBEDDED_OBJECT_CODE = 101;

    /** Comments and extended data start at this code, and are discarded. */
    private static final int COMMENT_CODE = 999;

    private final GroupReader reader;
    private Entity.Group nextStart;

    EntityReader(GroupReader reader) {
        this.reader = reader;
        do {
            nextStart = reader.readGroup();
        } while (nextStart.code() == COMMENT_CODE);
        if (nextStart.code() != 0 || !getNextType().equals("SECTION")) {
            throw reader.getLocation().createError("expected SECTION at the start of a DXF file");
        }
    }

    boolean hasNext() {
        return !getNextType().equals("EOF");
    }

    /** Returns the next entity, with the vertices or attributes that follow it as its children. */
    Entity readEntity() {
        Entity entity = readGroups();
        String childType = switch (entity.type()) {
            case "POLYLINE" -> "VERTEX";
            case "INSERT" -> "ATTRIB";
            default -> null;
        };
        if (childType == null) {
            return entity;
        }
        List<Entity> children = new ArrayList<>();
        while (getNextType().equals(childType)) {
            children.add(readGroups());
        }
        return new Entity(entity.type(), entity.location(), entity.groups(), children);
    }

    private String getNextType() {
        // A DOS end-of-file character can follow EOF.
        return nextStart.text().trim().toUpperCase(Locale.ROOT);
    }

    private Entity readGroups() {
        CpuTimeLimit.checkCancelled();
        String type = getNextType();
        Location location = reader.getLocation().withPosition(nextStart.position());
        List<Entity.Group> groups = new ArrayList<>();
        for (nextStart = reader.readGroup(); nextStart.code() != 0; nextStart = reader.readGroup()) {
            int code = nextStart.code();
            if (code < COMMENT_CODE && code != SUBCLASS_CODE && ValueType.ofCode(code) != ValueType.BYTES) {
                groups.add(nextStart);
            }
        }
        Entity entity = new Entity(type, location, groups, List.of());
        // An embedded object reuses the group codes of its owner.
        return entity.hasGroup(EMBEDDED_OBJECT_CODE)
                ? new Entity(
                        type,
                        location,
                        entity.truncateAt(EMBEDDED_OBJECT_CODE).groups(),
                        entity.splitAt(EMBEDDED_OBJECT_CODE))
                : entity;
    }
}
