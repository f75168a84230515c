package dev.wayout.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.egress.Finding;
import dev.wayout.report.Answer;
import java.io.ByteArrayInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A hall of 8,000 by 6,000 units without doors, whose header says millimetres. In centimetres it would be 80 m long. */
class DeclaredUnitTest {
    private static final String HALL = String.join(
            "\n",
            "0 SECTION 2 HEADER 9 $INSUNITS 70 4 0 ENDSEC 0 SECTION 2 ENTITIES 0 LWPOLYLINE 8 0 90 4 70 1 10 0 20 0 10 8000 20 0 10 8000 20 6000 10 0 20 6000 0 ENDSEC 0 EOF"
                    .split(" ", -1));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1000,300 | xy | true | false
        1000,300:1180,300 | xy | true | false
        1000,300:1900,300 | xy | true | true
        1000,300 | accept | scale | true
        1000,300 | cell-size | 0.001 | true
        """)
    void checkPassesOnlyIfUnitIsConfirmed(String exit, String option, String value, boolean isConfirmed) {
        Settings settings = new Settings()
                .set("xy", "true")
                .set("exit", exit)
                .set("limit", "45")
                .set(option, value);
        Plan plan = Plan.read(Source.of(new ByteArrayInputStream(HALL.getBytes(UTF_8)), "hall.dxf"), settings);
        assertThat(plan.findings().stream().anyMatch(finding -> finding.kind() == Finding.Kind.SCALE))
                .isEqualTo(!isConfirmed);
        assertThat(Answer.survey(plan).isYes()).isEqualTo(isConfirmed);
    }
}
