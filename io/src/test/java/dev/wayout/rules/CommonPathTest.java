package dev.wayout.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.Rule;
import dev.wayout.egress.result.SurveyResult;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

@ParameterizedClass
@CsvSource({"0, 0.1", "30, 0.1", "0, 0.05", "30, 0.05"})
class CommonPathTest {
    @Parameter(0)
    double degrees;

    @Parameter(1)
    double cellSize;

    private PlanSketch createCorridor() {
        return new PlanSketch(degrees, cellSize)
                .addFloor(0, 0, 30, 2)
                .addExit("West", -0.3, 0.5, 0.3, 1)
                .addExit("East", 30, 0.5, 0.3, 1);
    }

    private PlanSketch createHall() {
        return new PlanSketch(degrees, cellSize)
                .addFloor(0, 0, 20, 40)
                .addExit("Left", 4.5, -0.2, 1, 0.2)
                .addExit("Right", 14.5, -0.2, 1, 0.2);
    }

    private PlanSketch createRing() {
        return new PlanSketch(degrees, cellSize)
                .addFloor(0, 0, 24, 24)
                .addWall(2, 2, 20, 20)
                .addExit("First", 5.5, -0.3, 1, 0.3);
    }

    private static double measure(PlanSketch sketch) {
        return sketch.survey("common-path: 18").findCommonPath().orElseThrow().distance();
    }

    @Test
    void narrowStubIsCommonPathWithOrWithoutColumn() {
        PlanSketch sketch = createCorridor().addFloor(14, 2, 2, 10);
        assertThat(measure(sketch)).isBetween(9.95, 11.1);
        assertThat(measure(sketch.addWall(14.8, 8, 0.4, 0.4))).isBetween(9.95, 11.1);
    }

    @Test
    void columnInWideStubMakesNoChoice() {
        assertThat(measure(createCorridor().addFloor(12.5, 2, 5, 30).addWall(14.7, 28, 0.6, 0.6)))
                .isBetween(23.0, 26.0);
    }

    @Test
    void hallFollowsRuleOf45Degrees() {
        assertThat(measure(createHall())).isBetween(29.0, 31.0);
    }

    @Test
    void columnsInHallNeitherMakeNorHideChoice() {
        PlanSketch sketch = createHall();
        IntStream.range(0, 36)
                .forEach(index -> sketch.addWall(3.7 + index % 4 * 4, 3.7 + Math.floorDiv(index, 4) * 4, 0.6, 0.6));
        assertThat(measure(sketch)).isBetween(29.0, 31.3);
    }

    @Test
    void ringWithTwoExitsHasChoiceEverywhere() {
        assertThat(measure(createRing().addExit("Second", 17.5, -0.3, 1, 0.3))).isLessThan(2);
    }

    @Test
    void ringWithOneExitHasNoChoice() {
        SurveyResult result = createRing().survey("common-path: 18");
        assertThat(result.findCommonPath().orElseThrow().distance())
                .isCloseTo(result.survey().census().farthest().orElseThrow().distance(), within(1e-6));
        assertThat(result.isSuccess()).isFalse();
    }

    @Test
    void exitsSideBySideAreNoChoiceFromAfar() {
        assertThat(measure(createRing().addExit("Second", 6.7, -0.3, 1, 0.3))).isGreaterThan(38);
    }

    @Test
    void corridorsOnBothSidesOfThinWallAreChoice() {
        PlanSketch sketch =
                new PlanSketch(degrees, cellSize).addFloor(0, 0, 30, 4.2).addWall(0, 2, 28, 0.2);
        assertThat(measure(sketch.addExit("North", -0.3, 0.5, 0.3, 1).addExit("South", -0.3, 2.7, 0.3, 1)))
                .isLessThan(3);
    }

    @Test
    void deadEndIgnoresRouteThroughRoom() {
        PlanSketch sketch = createCorridor()
                .addFloor(14, 2, 2, 12)
                .addFloor(16.2, 2.2, 10, 11.8)
                .addDoor("Back", 16, 12.5, 0.2, 1)
                .addDoor("Front", 24, 2, 1, 0.2)
                .addRoom("Corridor", 5, 1, "use: corridor")
                .addRoom("Office", 20, 8);
        assertThat(sketch.check(Rule.DEAD_END, "dead-end: 6")).singleElement().satisfies(line -> {
            assertThat(line.provided()).isBetween(11.9, 12.6);
            assertThat(line.passed()).isFalse();
            assertThat(line.subject()).isEqualTo("Corridor");
        });
        assertThat(sketch.survey("common-path: 18")
                        .rooms()
                        .getFirst()
                        .commonPath()
                        .orElseThrow())
                .isLessThan(3);
    }
}
