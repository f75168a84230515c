package dev.wayout.egress;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The user's decision to accept findings that are a matter of judgement.
 *
 * @param namePattern a glob in which {@code *} matches any text and {@code ?} one character
 */
public record Acceptance(Finding.Kind kind, String namePattern) {
    /**
     * Parses {@code KIND} or {@code KIND:NAME}.
     *
     * @throws IllegalArgumentException if findings of that kind cannot be accepted
     */
    public static Acceptance parse(String text) {
        String[] parts = text.split(":", 2);
        List<Finding.Kind> kinds = Stream.of(Finding.Kind.values())
                .filter(Finding.Kind::isAcceptable)
                .toList();
        Finding.Kind kind = kinds.stream()
                .filter(candidate -> candidate.key().equalsIgnoreCase(parts[0].strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "\"" + parts[0] + "\" is not a kind of finding that can be accepted; use "
                                + kinds.stream().map(Finding.Kind::key).collect(Collectors.joining(", "))));
        return new Acceptance(kind, parts.length == 2 ? parts[1].strip() : "*");
    }

    /** Returns true if {@code finding} has this kind and its name matches {@code namePattern}. */
    public boolean matches(Finding finding) {
        if (finding.kind() != kind) {
            return false;
        }
        // matched[i] is true if the pattern prefix matches the first i characters of the name.
        int[] name = finding.name().codePoints().toArray();
        boolean[] matched = new boolean[name.length + 1];
        matched[0] = true;
        for (int symbol : namePattern.codePoints().toArray()) {
            boolean[] previous = matched.clone();
            matched[0] &= symbol == '*';
            for (int i = 1; i <= name.length; i++) {
                matched[i] = symbol == '*'
                        ? previous[i] || matched[i - 1]
                        : previous[i - 1] && (symbol == '?' || symbol == name[i - 1]);
            }
        }
        return matched[name.length];
    }
}
