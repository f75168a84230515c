package dev.wayout.read.ifc;

import static dev.wayout.read.ifc.IfcWriter.computeId;
import static dev.wayout.read.ifc.TestBuilding.isOpen;
import static dev.wayout.read.ifc.TestBuilding.listExitNames;
import static dev.wayout.read.ifc.TestBuilding.listFindingKinds;
import static dev.wayout.read.ifc.TestBuilding.measureDistance;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.Widths;
import dev.wayout.read.Plan;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelExitsTest {
    private final TestBuilding building = new TestBuilding();
    private final IfcWriter model = building.model;

    @Test
    void outerDoorIsTheOnlyExit() {
        model.addFiller("IFCDOOR", "Inner", building.addPartition(), 0.9, model.addBox(6, 0.5, 0, 6.1, 1.4, 2.1));
        model.addFiller("IFCWINDOW", "Window", building.ground.east(), 1, model.addBox(10, 2, 0, 10.2, 3, 2.1));
        Plan plan = building.addRoof(3).model.read();
        assertThat(listExitNames(plan)).containsExactly(computeId("Front"));
        assertThat(plan.widths().doors())
                .isEqualTo(Map.of(
                        computeId("Front"),
                        new Widths.Width(1.0, 0.9),
                        computeId("Inner"),
                        new Widths.Width(0.9, 0.8)));
        assertThat(measureDistance(plan, "Ground", 9, 1))
                .isCloseTo(Math.hypot(3, 0.4) + Math.hypot(6.1, 1.1), within(0.12));
        assertThat(isOpen(plan, "Ground", 10.1, 2.5)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void balconyDoorIsNoExitUntilNamed(boolean hasRailing) {
        model.addFiller(
                "IFCDOOR",
                "Balcony",
                building.addStair().addFirstFloor().east(),
                1,
                model.addBox(10, 2, 3, 10.2, 3, 5.1));
        model.addElement("IFCSLAB", "Balcony slab", model.addBox(10.2, 1, 2.8, 12, 4, 3));
        if (hasRailing) {
            addFence(3);
        }
        Plan plan = building.addRoof(6).model.read();
        assertThat(listExitNames(plan)).containsExactly(computeId("Front"));
        assertThat(measureDistance(plan, "First", 11.5, 2.5)).isCloseTo(1.6 + 3.8 + 5 + 3.6, within(0.3));
        Plan named = model.read("exit", computeId("Balcony"));
        assertThat(listExitNames(named)).containsExactlyInAnyOrder(computeId("Front"), computeId("Balcony"));
        assertThat(measureDistance(named, "First", 9, 2.5)).isCloseTo(1, within(0.1));
    }

    @Test
    void courtyardDoorIsNoExit() {
        addBackDoor();
        addFence(0);
        assertThat(listExitNames(building.addRoof(3).model.read())).containsExactly(computeId("Front"));
    }

    @Test
    void doorUnderPorchIsAnExitAndThePavementIsNotJudged() {
        addBackDoor();
        model.addElement("IFCSLAB", "Pavement", model.addBox(10.2, -20, -0.2, 70, 20, 0));
        model.addElement("IFCROOF", "Canopy", model.addBox(10.2, 0, 2.6, 12.2, 6, 2.8));
        Plan plan = building.addRoof(3).model.read();
        assertThat(listExitNames(plan)).containsExactlyInAnyOrder(computeId("Front"), computeId("Back"));
        assertThat(isOpen(plan, "Ground", 11, 2.5)).isFalse();
        assertThat(listFindingKinds(building.survey())).isEmpty();
    }

    @Test
    void doorUnderDeepArcadeIsAnExitOnlyIfExternal() {
        String door = addBackDoor();
        model.addElement("IFCSLAB", "Pavement", model.addBox(10.2, -3, -0.2, 15, 8, 0));
        model.addElement("IFCROOF", "Arcade", model.addBox(10.2, -3, 2.6, 15, 8, 2.8));
        model.addElement(
                "IFCWALL", "Screen", model.addBox(10, -3, 0, 10.2, -0.2, 2.8), model.addBox(10, 6.2, 0, 10.2, 8, 2.8));
        assertThat(listExitNames(building.addRoof(3).model.read())).containsExactly(computeId("Front"));
        model.markExternal(door);
        assertThat(listExitNames(model.read())).contains(computeId("Back"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void gapInOuterWallMakesNoInnerDoorAnExit(boolean hasRoof) {
        model.addOpening(building.ground.west(), model.addBox(-0.2, 4, 0, 0, 5.5, 2.1));
        model.addFiller("IFCDOOR", "Inner", building.addPartition(), 0.9, model.addBox(6, 4, 0, 6.1, 4.9, 2.1));
        model.addSpace("Hall", "", model.addBox(0, 0, 0, 6, 6, 2.8));
        Plan plan = (hasRoof ? building.addRoof(3) : building).model.read();
        assertThat(listExitNames(plan)).containsExactly(computeId("Front"));
        assertThat(measureDistance(plan, "Ground", 3, 3)).isCloseTo(3.1, within(0.1));
    }

    @ParameterizedTest
    @CsvSource({"-0.5, 1", "-3, 0", "2, 0"})
    void terrainDecidesTheGroundLevel(double z, int exitCount) {
        model.addProduct(
                "IFCGEOGRAPHICELEMENT",
                "Terrain",
                model.addShape("Body", model.addBox(-20, -20, z - 5, 30, 30, z)),
                "$,.TERRAIN.");
        assertThat(listExitNames(building.addRoof(3).model.read())).hasSize(exitCount);
    }

    @Test
    void balconyOverBasementDoorIsNoExit() {
        addBackDoor();
        model.addFiller(
                "IFCDOOR",
                "Cellar",
                building.addRoof(3).addShell("Basement", -3).east(),
                1,
                model.addBox(10, 2, -3, 10.2, 3, -0.9));
        assertThat(listExitNames(model.read())).containsExactly(computeId("Front"));
    }

    @Test
    void outdoorStairEndsInAnExit() {
        model.addFiller("IFCDOOR", "Escape", building.addFirstFloor().east(), 1, model.addBox(10, 2, 3, 10.2, 3, 5.1));
        model.addElement("IFCSLAB", "Platform", model.addBox(10.2, 2, 2.8, 11.5, 3.2, 3));
        model.addElement("IFCSTAIR", "Fire escape", model.addFlight(15.5, 2, 3.2, 0, 16, 3.0 / 17, -0.25));
        Plan plan = building.addRoof(6).model.read();
        assertThat(listExitNames(plan)).containsExactlyInAnyOrder(computeId("Front"), "End of Fire escape");
        assertThat(measureDistance(plan, "First", 9, 2.6)).isBetween(7.2, 8.0);
    }

    @Test
    void leafThatIsAnAccessoryDoesNotShutItsDoor() {
        model.addElement("IFCDISCRETEACCESSORY", "Leaf", model.addBox(-0.2, 2.5, 0, -0.16, 3.5, 2.1));
        assertThat(building.addRoof(3).survey().isSuccess()).isTrue();
        assertThat(building.survey("closed", computeId("Front")).diagnostics().narrowExits())
                .isEmpty();
    }

    @Test
    void frameAndLeafAreOneExit() {
        model.addProduct(
                "IFCDOOR", "Frame", model.addShape("Body", model.addBox(-0.2, 2.5, 0, -0.1, 3.5, 2.1)), "$,$,$");
        assertThat(listExitNames(building.addRoof(3).model.read())).hasSize(1);
    }

    @Test
    void doorWithoutOpeningPassesOnlyThroughItsOwnWall() {
        building.addPartition();
        model.addProduct(
                "IFCDOOR", "Inner", model.addShape("Body", model.addBox(6.03, 2.5, 0, 6.07, 3.5, 2.1)), "$,2.1,1.");
        assertThat(measureDistance(building.addRoof(3).model.read(), "Ground", 9, 3))
                .isCloseTo(9.1, within(0.1));
        assertThat(listFindingKinds(building.survey("closed", computeId("Inner"))))
                .containsExactly("pockets");
        model.addElement("IFCWALL", "Second wall", model.addBox(6.3, 0, 0, 6.4, 6, 2.8));
        assertThat(listFindingKinds(building.survey())).containsExactly("pockets");
    }

    @Test
    void unknownExitNameIsRejected() {
        assertThatThrownBy(() -> building.addRoof(3).model.read("exit", "Back"))
                .hasMessageContaining("\"Back\" is neither a position nor the GlobalId of a door");
    }

    private String addBackDoor() {
        return model.addFiller("IFCDOOR", "Back", building.ground.east(), 1, model.addBox(10, 2, 0, 10.2, 3, 2.1));
    }

    /** A handrail of 2 cm, east of the building. */
    private void addFence(double z) {
        model.addElement(
                "IFCRAILING",
                "Fence",
                model.addBox(10.2, 1, z + 1, 12, 1.02, z + 1.02),
                model.addBox(10.2, 3.98, z + 1, 12, 4, z + 1.02),
                model.addBox(11.98, 1, z + 1, 12, 4, z + 1.02));
    }
}
