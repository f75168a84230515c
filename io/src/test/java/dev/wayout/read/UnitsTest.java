package dev.wayout.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayout.read.input.ValueParser;
import dev.wayout.report.Answer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnitsTest {
    private static final String MAP = """
            map: |
              ############
              ES.........#
              ############
            """;

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            45         | 45
            1/4        | 0.25
            45 M       | 45
            90cm       | 0.9
            900 mm     | 0.9
            200FT      | 60.96
            36in       | 0.9144
            36"        | 0.9144
            6'         | 1.8288
            6'-8"      | 2.032
            6ft 8in    | 2.032
            6’8”       | 2.032
            -6' 8"     | -2.032
            2' 10 1/2" | 0.8763
            1/2 in     | 0.0127
            """)
    void parsesLengthToMetres(String text, double expected) {
        assertThat(ValueParser.parseLength(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"10, 10", "10m2, 10", "10 m², 10", "100ft2, 9.290304", "100 Sq Ft, 9.290304", "100sf, 9.290304"})
    void parsesAreaToSquareMetres(String text, double expected) {
        assertThat(ValueParser.parseArea(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ft", "10m2", "10 yards", "6 8", "8 1/2", "1m 20cm", "1,5m"})
    void rejectsInvalidLength(String text) {
        assertThatThrownBy(() -> ValueParser.parseLength(text)).hasMessageContaining("is not a length");
    }

    @Test
    void formatsWidths() {
        UnitFormat metric = new UnitFormat(OptionalDouble.of(1), false);
        assertThat(metric.formatWidth(0.9)).isEqualTo("0.90 m");
        assertThat(metric.formatWidth(0.005)).isEqualTo("5 mm");
        assertThat(new UnitFormat(OptionalDouble.of(1), true).formatWidth(0.9144))
                .isEqualTo("36 in");
    }

    @Test
    void printsFeetAndKeepsJsonMetric() throws IOException {
        Plan plan = readPlan("scale: 0,0:0,10=10ft\nlimit: 20ft\nunits: ft\n");
        Answer answer = Answer.survey(plan);
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        answer.writeJson(json);

        assertThat(plan.warnings()).isEmpty();
        assertThat(String.join("\n", answer.lines(false)))
                .contains("11 ft²", "10 ft from E1", "Limit of 20 ft: passed");
        assertThat(json.toString(UTF_8)).contains("\"unit\":\"m\"", "\"distance\":3.04");
    }

    @Test
    void warnsOfBareNumberInFeetMode() throws IOException {
        Plan plan = readPlan("cell-size: 1ft\nlimit: 200\nunits: ft\n");

        assertThat(plan.limit()).contains(200.0);
        assertThat(plan.warnings()).singleElement().asString().contains("limit of 200", "in metres", "200ft");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            limit: 20ft                                         | the limit has a unit
            largest-pocket: 2m2                                 | the largest-pocket has a unit
            units: ft                                           | cannot be printed in feet
            links: [{from: [1, 2], to: [1, 9], length: 3m}]     | the length has a unit
            walls: [{along: [[1, 8], [1, 9]], width: 10cm}]     | the width has a unit
            """)
    void rejectsUnitWithoutScale(String setting, String expectedMessage) {
        assertThatThrownBy(() -> readPlan(setting)).hasMessageContainingAll(expectedMessage, "no scale");
    }

    private Plan readPlan(String settings) throws IOException {
        return Plan.read(Files.writeString(directory.resolve("plan.yaml"), MAP + settings));
    }
}
