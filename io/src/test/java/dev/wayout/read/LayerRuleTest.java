package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.read.layer.LayerRule;
import dev.wayout.read.layer.Role;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayerRuleTest {
    @ParameterizedTest
    @CsvSource({"ab, ab**?", "aAéÉ.$[\\|, aAéÉ.$[\\|****??"})
    void matchesLikeANaiveGlob(String nameAlphabet, String patternAlphabet) {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 20_000; trial++) {
            String pattern = generateText(random, patternAlphabet);
            String name = generateText(random, nameAlphabet);
            assertThat(LayerRule.parse(pattern + "=hide").matches(name))
                    .as("pattern %s, name %s", pattern, name)
                    .isEqualTo(matchesNaively(pattern, name));
        }
    }

    @Test
    void lastRuleThatMatchesAnyNameWins() {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < 5000; trial++) {
            List<LayerRule> rules = Stream.generate(() -> new LayerRule(
                            generateText(random, "aB**"), List.of(Role.values()).get(random.nextInt(3))))
                    .limit(4)
                    .toList();
            List<String> names = List.of(generateText(random, "Ab"), generateText(random, "Ab"));
            Optional<Role> expected = Optional.empty();
            for (LayerRule rule : rules) {
                if (names.stream().anyMatch(name -> matchesNaively(rule.pattern(), name))) {
                    expected = Optional.of(rule.role());
                }
            }
            assertThat(LayerRule.findRole(rules, names))
                    .as("%s, %s", rules, names)
                    .isEqualTo(expected);
        }
    }

    @Test
    void patternMayContainEqualsSigns() {
        assertThat(LayerRule.parse("h=2.1=door")).isEqualTo(new LayerRule("h=2.1", Role.DOOR));
    }

    @Test
    void composedAndDecomposedAccentsMatch() {
        assertThat(List.of("Türen", "Tu\u0308ren")).allMatch(LayerRule.parse("TÜREN=door")::matches);
    }

    @ParameterizedTest
    @CsvSource({"Walls, PATTERN=ROLE", "=hide, PATTERN=ROLE", "Walls=window, door", "Walls=, hide"})
    void rejectsMalformedRule(String rule, String expected) {
        assertRejected(() -> new Settings().set("layer", rule), expected);
    }

    private static String generateText(SplittableRandom random, String alphabet) {
        return random.ints(random.nextInt(1, 7), 0, alphabet.length())
                .mapToObj(index -> alphabet.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    private static boolean matchesNaively(String pattern, String name) {
        if (pattern.isEmpty()) {
            return name.isEmpty();
        }
        if (pattern.startsWith("*")) {
            return matchesNaively(pattern.substring(1), name)
                    || (!name.isEmpty() && matchesNaively(pattern, name.substring(1)));
        }
        return !name.isEmpty()
                && (pattern.startsWith("?") || pattern.regionMatches(true, 0, name, 0, 1))
                && matchesNaively(pattern.substring(1), name.substring(1));
    }
}
