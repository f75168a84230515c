package dev.wayout.read.ifc;

import static dev.wayout.read.ifc.IfcWriter.computeId;
import static dev.wayout.read.ifc.TestBuilding.isOpen;
import static dev.wayout.read.ifc.TestBuilding.listExitNames;
import static dev.wayout.read.ifc.TestBuilding.listFindingKinds;
import static dev.wayout.read.ifc.TestBuilding.measureDistance;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.model.Floor;
import dev.wayout.model.Link;
import dev.wayout.read.Plan;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelStairsTest {
    private final TestBuilding building = new TestBuilding();
    private final IfcWriter model = building.model;

    static IntStream listSeeds() {
        return IntStream.range(0, 9 * Integer.getInteger("wayout.seeds", 1));
    }

    /** The expected distance keeps to the middle of the stair: across the loft, down the pitch line, and to the door. */
    @ParameterizedTest
    @MethodSource("listSeeds")
    void answerDoesNotDependOnUnitsOrPlacement(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double degrees = seed == 0 ? 0 : random.nextDouble(360);
        Vector3 offset = new Vector3(random.nextDouble(-6e5, 6e5), random.nextDouble(6e6), random.nextDouble(-50, 900));
        TestBuilding moved =
                new TestBuilding(new IfcWriter(new double[] {1, 0.001, 0.3048}[seed % 3], degrees, offset));
        moved.addStair().addFirstFloor();
        Plan plan = moved.addRoof(6).model.read();
        Vector3 start = Transform3.IDENTITY
                .translate(offset)
                .rotate(Math.toRadians(degrees))
                .transformPoint(new Vector3(9.5, 5.4, 0));
        assertThat(plan.router().grid().links()).extracting(Link::name).containsExactly("Main stair");
        assertThat(measureDistance(plan, "First", start.x(), start.y()))
                .isCloseTo(2.5 + 5 + Math.hypot(3.1, 1.9), within(0.4));
        assertThat(plan.model().orElseThrow().stairWidths().get("Main stair")).isBetween(1.05, 1.25);
        assertThat(plan.listRooms().getFirst().extent().orElseThrow().area()).isCloseTo(60, within(1e-3));
        assertThat(listExitNames(plan)).containsExactly(computeId("Front"));
        assertThat(listFindingKinds(moved.survey())).isEmpty();
    }

    @Test
    void voidIsNotFloor() {
        building.addStair().addFirstFloor();
        Plan plan = building.addRoof(6).model.read();
        assertThat(isOpen(plan, "First", 3.5, 5.4)).isFalse();
        assertThat(isOpen(plan, "First", 3.5, 4.6)).isTrue();
        assertThat(isOpen(plan, "Ground", 4.5, 5.4)).as("under the stair").isFalse();
        assertThat(isOpen(plan, "Ground", 6.8, 5.4))
                .as("with headroom under the stair")
                .isTrue();
    }

    @Test
    void stairThatStopsShortReachesNothing() {
        model.addElement("IFCSTAIR", "Short stair", model.addFlight(3, 4.8, 6, 0, 12, 3.0 / 17, 0.25));
        building.addFirstFloor();
        assertUpperFloorIsCutOff("Short stair");
    }

    @Test
    void stairUnderSlabWithoutVoidReachesNothing() {
        building.addStair().addShell("First", 3);
        assertUpperFloorIsCutOff("Main stair");
    }

    @Test
    void wallAcrossStairBlocksIt() {
        building.addStair().addFirstFloor();
        model.addElement("IFCWALL", "Barrier", model.addBox(5, 4.8, 0, 5.02, 6, 5.8));
        assertUpperFloorIsCutOff("Main stair");
    }

    @Test
    void stairThatIsTooNarrowForTheRunnerIsNoLink() {
        building.addStair().addFirstFloor();
        assertThat(building.addRoof(6)
                        .model
                        .read("clearance", "0.4")
                        .router()
                        .access(model.read("clearance", "0.4").scenario())
                        .tooNarrowLinks())
                .isEmpty();
        assertThat(model.read("clearance", "0.4").router().grid().links()).hasSize(1);
        assertThat(model.read("min-gap", "1.3").router().grid().links()).isEmpty();
    }

    @Test
    void liftIsNoWayOut() {
        model.addElement("IFCTRANSPORTELEMENT", "Lift", model.addBox(3, 4.8, 0, 4.2, 6, 5.8));
        building.addFirstFloor();
        assertThat(listFindingKinds(building.addRoof(6).survey())).containsExactly("pockets");
    }

    /** Each flight has 8 risers and a pitch line of 2.3 m. The turn is about half a circle of 0.6 m radius. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void flightsAndLandingAreOneLink(boolean isAggregated) {
        String[] parts = {
            model.addPart(
                    "IFCSTAIRFLIGHT",
                    "Lower",
                    model.addShape("Body", model.addFlight(7, 4.8, 6, 0, 7, 3.0 / 16, 0.25)),
                    "$"),
            model.addPart(
                    "IFCSLAB", "Landing", model.addShape("Body", model.addBox(8.75, 3.5, 1.3, 10, 6, 1.5)), "$,$"),
            model.addPart(
                    "IFCSTAIRFLIGHT",
                    "Upper",
                    model.addShape("Body", model.addFlight(8.75, 3.5, 4.7, 1.5, 7, 3.0 / 16, -0.25)),
                    "$")
        };
        if (isAggregated) {
            model.addParts(model.addElement("IFCSTAIR", "Dog-leg"), parts);
        }
        model.addOpening(building.addShell("First", 3).slab(), model.addBox(7, 3.5, 2.8, 10, 6, 3));
        Plan plan = building.addRoof(6).model.read();
        assertThat(plan.router().grid().floors()).extracting(Floor::name).containsExactly("Ground", "First");
        assertThat(plan.router().grid().links())
                .singleElement()
                .satisfies(link -> assertThat(link.length()).isBetween(6.4, 7.4));
    }

    @Test
    void rampLinksSplitLevel() {
        model.addElement("IFCSLAB", "Dais", model.addBox(8, 0, 0, 10, 6, 0.6));
        model.addElement("IFCRAMP", "Ramp", model.addPrism(4.5, 6, 2, 0, 8, 0, 8, 0.6));
        Plan plan = building.addRoof(3).model.read();
        assertThat(plan.router().grid().floors()).hasSize(1);
        assertThat(measureDistance(plan, "Ground", 9, 0.5))
                .as("round by the ramp")
                .isGreaterThan(12)
                .isLessThan(15);
        assertThat(listFindingKinds(building.survey())).isEmpty();
    }

    @Test
    void mezzanineWithoutStoreyIsAFloor() {
        model.addElement("IFCSLAB", "Mezzanine", model.addBox(7, 0, 2.8, 10, 6, 3));
        model.addElement("IFCRAILING", "Guard", model.addBox(7, 0, 3, 7.05, 4.8, 4));
        model.addElement(
                "IFCWALL",
                "Upper walls",
                model.addBox(-0.2, -0.2, 2.8, 10.2, 0, 6),
                model.addBox(-0.2, 6, 2.8, 10.2, 6.2, 6),
                model.addBox(-0.2, 0, 2.8, 0, 6, 6),
                model.addBox(10, 0, 2.8, 10.2, 6, 6));
        assertThat(listFindingKinds(building.addRoof(6).survey())).containsExactly("unjudged-area");
        Plan plan = building.addStair().model.read();
        assertThat(plan.router().grid().floors()).extracting(Floor::name).containsExactly("Ground", "Ground +3.0 m");
        assertThat(listFindingKinds(building.survey())).isEmpty();
    }

    @Test
    void slopingSlabIsJudgedThroughout() {
        model.addElement("IFCSLAB", "Raked floor", model.addPrism(0, 6, 2, 0, 10, 0, 10, 1.2));
        Plan plan = building.addRoof(5).model.read();
        assertThat(measureDistance(plan, plan.router().grid().floors().getLast().name(), 9.8, 3))
                .isBetween(9.8, 10.6);
        assertThat(listFindingKinds(building.survey())).isEmpty();
    }

    private void assertUpperFloorIsCutOff(String stairName) {
        Plan plan = building.addRoof(6).model.read();
        assertThat(plan.router().grid().links()).isEmpty();
        assertThat(plan.model().orElseThrow().unusedStairs().values()).containsExactly(stairName);
        assertThat(measureDistance(plan, "First", 9, 1)).isInfinite();
        assertThat(listFindingKinds(building.survey("allow-cut-off", "true"))).containsExactly("pockets");
    }
}
