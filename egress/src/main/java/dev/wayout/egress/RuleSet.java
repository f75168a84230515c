package dev.wayout.egress;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The user's rules.
 *
 * @param uses by a use in lower case, the values that replace {@code general} in its rooms
 * @param loadsFloorsSeparately whether capacity is tried for the occupants of one floor at a time
 */
public record RuleSet(Scope general, Map<String, Scope> uses, boolean loadsFloorsSeparately) {
    /** No rules. */
    public static final RuleSet NONE = new RuleSet(new Scope(Map.of(), Map.of()), Map.of(), false);

    /** The values of some rules, and the text to cite for them. */
    public record Scope(Map<Rule, Double> values, Map<Rule, String> clauses) {}

    /** Returns the value of {@code rule} in a room of {@code use}, which is empty text for other floor. */
    public Optional<Double> findValue(Rule rule, String use) {
        return streamScopes(use)
                .flatMap(scope -> Stream.ofNullable(scope.values.get(rule)))
                .findFirst();
    }

    /** Returns the text to cite for {@code rule} in a room of {@code use}; it may be empty. */
    public String findClause(Rule rule, String use) {
        return streamScopes(use)
                .flatMap(scope -> Stream.ofNullable(scope.clauses.get(rule)))
                .findFirst()
                .orElse("");
    }

    /** Returns the values of {@code rule}, general or for any use. */
    public DoubleStream streamValues(Rule rule) {
        return Stream.concat(Stream.of(general), uses.values().stream())
                .flatMap(scope -> Stream.ofNullable(scope.values.get(rule)))
                .mapToDouble(Double::doubleValue);
    }

    /** Returns the occupants of {@code area} in square metres, rounded up; empty if {@code use} has no area for each person. */
    public Optional<Integer> countOccupants(double area, String use) {
        return findValue(Rule.AREA_PER_PERSON, use).map(factor -> (int) Math.ceil(area / factor - 1e-6));
    }

    public boolean has(Rule rule) {
        return streamValues(rule).findAny().isPresent();
    }

    /** Whether anything is checked besides one travel distance for all floor. */
    public boolean exceedsGeneralLimit() {
        return uses.values().stream().anyMatch(scope -> scope.values.containsKey(Rule.LIMIT))
                || Stream.of(Rule.values())
                        .anyMatch(rule -> rule != Rule.LIMIT && rule != Rule.AREA_PER_PERSON && has(rule));
    }

    private Stream<Scope> streamScopes(String use) {
        return Stream.concat(Stream.ofNullable(uses.get(use.toLowerCase(Locale.ROOT))), Stream.of(general));
    }
}
