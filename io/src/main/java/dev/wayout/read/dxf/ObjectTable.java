package dev.wayout.read.dxf;

import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.dxf.entity.Entity;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The objects that change how an entity is drawn: multiline styles and clipping boundaries. */
final class ObjectTable {
    private static final int HANDLE_CODE = 5;

    private final Map<String, Entity> objectsByHandle = new HashMap<>();
    private final Map<String, Integer> styleFlagsByHandle = new HashMap<>();
    private final Map<String, Integer> styleFlagsByName = new HashMap<>();
    private final Map<String, Boolean> clipStatesByDictionary = new HashMap<>();

    void addObject(Entity object) {
        String handle = getKey(object, HANDLE_CODE);
        switch (object.type()) {
            case "DICTIONARY", "SPATIAL_FILTER" -> objectsByHandle.put(handle, object);
            case "MLINESTYLE" -> {
                styleFlagsByName.put(getKey(object, 2), object.getInteger(70));
                if (!handle.isEmpty()) {
                    styleFlagsByHandle.put(handle, object.getInteger(70));
                }
            }
            default -> {}
        }
    }

    /** Returns the flags of the MLINESTYLE of {@code multiline}, or 0 if that is missing. */
    int getStyleFlags(Entity multiline) {
        return styleFlagsByHandle.getOrDefault(
                getKey(multiline, 340), styleFlagsByName.getOrDefault(getKey(multiline, 2), 0));
    }

    /** Whether the extension dictionary of {@code insert} has an enabled clipping boundary. */
    boolean isClipped(Entity insert) {
        return insert.hasGroup(360)
                && clipStatesByDictionary.computeIfAbsent(
                        getKey(insert, 360),
                        handle -> Optional.ofNullable(objectsByHandle.get(handle))
                                .flatMap(dictionary -> findEntry(dictionary, "ACAD_FILTER"))
                                .flatMap(filters -> findEntry(filters, "SPATIAL"))
                                .filter(filter -> filter.getNumber(71, 1) != 0)
                                .isPresent());
    }

    private Optional<Entity> findEntry(Entity dictionary, String name) {
        CpuTimeLimit.checkCancelled();
        return dictionary.splitAt(3).stream()
                .filter(entry -> getKey(entry, 3).equals(name))
                .findFirst()
                .map(entry -> objectsByHandle.get(getKey(entry, entry.hasGroup(360) ? 360 : 350)));
    }

    private static String getKey(Entity entity, int code) {
        return Drawing.normalizeName(entity.getText(code));
    }
}
