package dev.wayout.building;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives a repeated name a suffix, as in {@code Office (2)}. Not thread-safe. */
public final class UniqueNames {
    private final Set<String> used = new HashSet<>();
    private final Map<String, Integer> lastSuffixes = new HashMap<>();

    /** No name is in use. */
    public UniqueNames() {}

    /** Returns {@code name}, with the lowest suffix that makes it unique. */
    public String claimName(String name) {
        String unique = name;
        while (!used.add(unique)) {
            unique = name + " (" + (lastSuffixes.merge(name, 1, Integer::sum) + 1) + ")";
        }
        return unique;
    }
}
