package dev.wayout.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.report.Answer;
import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;

/** A hall of 6 by 4 m, in centimetres, in one corner of which thin lines seal an area of 2 by 2 m. */
class SealedRoomTest {
    private static final String LABEL = "<text x='140' y='200' font-size='20'>Bathroom</text>";

    @Test
    void sealedAreaWithoutLabelIsExcusedAsFurniture() {
        Plan plan = readPlan("", new Settings());
        assertThat(plan.rooms()).isEmpty();
        assertThat(Answer.survey(plan).isYes()).isTrue();
    }

    @Test
    void sealedAreaWithLabelIsRoomThatFails() {
        Plan plan = readPlan(LABEL, new Settings());
        assertThat(plan.rooms()).containsOnlyKeys("Bathroom");
        assertThat(Answer.survey(plan).isYes()).isFalse();
    }

    @Test
    void walledAreaWithoutLabelIsRoomThatFails() {
        Plan plan =
                readPlan("<path d='M100 300H300V100' fill='none' stroke='black' stroke-width='12'/>", new Settings());
        assertThat(plan.rooms()).containsOnlyKeys("R1");
        assertThat(Answer.survey(plan).isYes()).isFalse();
    }

    @Test
    void sealedRoomCanBeIgnoredByItsLabel() {
        assertThat(Answer.survey(readPlan(LABEL, new Settings().set("ignore", "Bathroom")))
                        .isYes())
                .isTrue();
    }

    @Test
    void textInBoxFarFromBuildingIsNoRoom() {
        String titleBlock =
                "<path d='M900 100h200v100h-200z' fill='none' stroke='black'/><text x='920' y='150' font-size='20'>Title</text>";
        assertThat(readPlan(titleBlock, new Settings()).rooms()).isEmpty();
    }

    private static Plan readPlan(String content, Settings settings) {
        String svg = """
            <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1200 600'>
            <path d='M100 100H700V500H100Z' fill='none' stroke='black' stroke-width='12'/>
            <path d='M100 300H300V100' fill='none' stroke='black'/>%s</svg>
            """.formatted(content);
        return Plan.read(
                Source.of(new ByteArrayInputStream(svg.getBytes(UTF_8)), "plan.svg"),
                settings.set("drawing", "true")
                        .set("cell-size", "0.01")
                        .set("exit", "490,500:490,600")
                        .set("limit", "30")
                        .set("allow-cut-off", "true"));
    }
}
