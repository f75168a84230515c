package dev.wayout.read.ifc;

import static dev.wayout.read.ifc.IfcWriter.computeId;
import static dev.wayout.read.ifc.TestBuilding.isOpen;
import static dev.wayout.read.ifc.TestBuilding.listFindingKinds;
import static dev.wayout.read.ifc.TestBuilding.measureDistance;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Room;
import dev.wayout.egress.result.RoomStatistics;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Exit;
import dev.wayout.read.Plan;
import dev.wayout.report.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelFloorsTest {
    private final TestBuilding building = new TestBuilding();
    private final IfcWriter model = building.model;

    @Test
    void spacesThatShareFloorKeepTheirOwnExtents() {
        model.addSpace("1", "K\\X2\\00FC\\X0\\che", model.addBox(0, 0, 0, 4, 6, 2.8));
        model.addSpaceWithShape(
                "1",
                "Footprint",
                model.addShape(
                        "FootPrint",
                        model.add("IFCGEOMETRICCURVESET((%s))", model.addPolygon(4, 0, 10, 0, 10, 6, 4, 6))));
        model.addSpaceWithShape("2", "Shapeless", "$");
        List<RoomStatistics> rooms = building.addRoof(3).survey().rooms();
        assertThat(rooms)
                .extracting(
                        RoomStatistics::name,
                        room -> room.room().extent().orElseThrow().label(),
                        room -> Math.round(room.area()),
                        RoomStatistics::passed)
                .containsExactly(
                        tuple("1", "Küche", 24L, Optional.of(true)),
                        tuple("1 (2)", "Footprint", 36L, Optional.of(true)),
                        tuple("2", "Shapeless", 0L, Optional.empty()));
        assertThat(rooms.getFirst().farthest().orElseThrow().distance()).isCloseTo(Math.hypot(4, 2.5), within(0.15));
    }

    @ParameterizedTest
    @CsvSource({"0, 0.25, true", "0, 0.35, false", "1, 1.005, false", "1.75, 2.5, false", "1.85, 2.5, true"})
    void onlySolidsBetweenStepAndHeadObstruct(double bottom, double top, boolean isExpectedOpen) {
        model.addElement("IFCBEAM", "Beam", model.addBox(4, 2, bottom, 5, 3, top));
        assertThat(isOpen(building.addRoof(3).model.read(), "Ground", 4.5, 2.5)).isEqualTo(isExpectedOpen);
    }

    @Test
    void wallThatSpansStoreysObstructsBoth() {
        model.addElement("IFCWALL", "Tall", model.addBox(8, 0, 0, 8.2, 3, 5.8));
        building.addStair().addFirstFloor();
        Plan plan = building.addRoof(6).model.read();
        assertThat(List.of("Ground", "First")).noneMatch(floor -> isOpen(plan, floor, 8.1, 1));
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void roomWithoutDoorFails(boolean hasSpace, boolean hasRoof) {
        building.addPartition();
        if (hasSpace) {
            model.addSpace("Store", "", model.addBox(6.1, 0, 0, 10, 6, 2.8));
        }
        assertThat(listFindingKinds((hasRoof ? building.addRoof(3) : building).survey("allow-cut-off", "true")))
                .containsExactly("pockets");
    }

    @Test
    void openingWithoutDoorIsAGap() {
        model.addOpening(building.addPartition(), model.addBox(6, 2.5, 0, 6.1, 3.5, 2.1));
        Plan plan = building.addRoof(3).model.read();
        assertThat(plan.router().grid().doors()).hasSize(1);
        assertThat(measureDistance(plan, "Ground", 9, 3)).isCloseTo(9.1, within(0.1));
    }

    @Test
    void roofSpaceIsListedButNotJudged() {
        building.addRoof(3).model.addStorey("Top", 3);
        model.addSpace("R", "Roof", model.addBox(0, 0, 3, 10, 6, 6));
        SurveyResult result = building.survey();
        assertThat(result.isSuccess()).isTrue();
        assertThat(result.rooms())
                .extracting(room -> room.room().extent().orElseThrow().floor(), RoomStatistics::passed)
                .containsExactly(tuple("Top", Optional.empty()));
    }

    @Test
    void gapBehindFurnitureIsFurnitureButABlockedRoomIsNot() {
        model.addElement(
                "IFCFURNITURE", "Desk", model.addBox(8, 0, 0, 8.5, 2, 0.7), model.addBox(8, 1.5, 0, 10, 2, 0.7));
        assertThat(listFindingKinds(building.addRoof(3).survey())).isEmpty();
        assertThat(isOpen(model.read(), "Ground", 9.5, 0.5)).isFalse();
        model.addElement("IFCFURNITURE", "Counter", model.addBox(5, 0, 0, 5.6, 6, 1));
        assertThat(listFindingKinds(building.survey())).containsExactly("pockets");
        Plan unfurnished = model.read("layer", "ifcfurnishingelement=hide");
        assertThat(unfurnished.hiddenLayers()).containsExactly("IfcFurniture");
        assertThat(measureDistance(unfurnished, "Ground", 9.5, 0.5)).isCloseTo(Math.hypot(9.6, 2), within(0.1));
    }

    @ParameterizedTest
    @CsvSource({"IFCSLAB, 0.6", "IFCSLAB, 1.1", "IFCBUILDINGELEMENTPROXY, 0.6", "IFCFURNITURE, 0.6"})
    void stageIsUnjudgedUntilStepsJoinIt(String type, double height) {
        model.addSpace("Hall", "", model.addBox(0, 0, 0, 10, 6, 3.8));
        model.addElement(type, "Stage", model.addBox(7, 0, 0, 10, 6, height));
        assertThat(listFindingKinds(building.addRoof(4).survey())).containsExactly("unjudged-area");
        assertThat(listFindingKinds(building.survey("ignore", "Ground,8.5,3"))).isEmpty();
        model.addElement("IFCSTAIR", "Steps", model.addFlight(6, 2, 3.2, 0, 4, height / 5, 0.25));
        assertThat(listFindingKinds(building.survey())).isEmpty();
        assertThat(building.survey().survey().census().farthest().orElseThrow().distance())
                .isGreaterThan(10.5);
    }

    @Test
    void roomThatAProxyFillsIsUnjudgedUntilIgnored() {
        model.addSpace("Plant", "", model.addBox(7, 0, 0, 10, 6, 2.8));
        model.addSpace("Hall", "", model.addBox(0, 0, 0, 7, 6, 2.8));
        model.addElement("IFCBUILDINGELEMENTPROXY", "Volume", model.addBox(7, 0, 0, 10, 6, 2.7));
        assertThat(listFindingKinds(building.addRoof(3).survey())).containsExactly("unjudged-area");
        assertThat(listFindingKinds(building.survey("ignore", "Plant"))).isEmpty();
    }

    @Test
    void storeyWithDoorsButNeitherSlabNorSpacesIsNotOmitted() {
        model.addStorey("First", 3);
        model.addFiller(
                "IFCDOOR",
                "Upstairs",
                model.addElement("IFCWALL", "Upper", model.addBox(6, 0, 3, 6.1, 6, 5.8)),
                1,
                model.addBox(6, 2, 3, 6.1, 3, 5.1));
        assertThat(building.addRoof(6).survey().assessment().findings())
                .extracting(Finding::kind, Finding::name)
                .containsExactly(tuple(Finding.Kind.UNSUPPORTED_GEOMETRY, "First"));
    }

    @Test
    void coveredUpperSlabWithoutWallsIsJudged() {
        model.addStorey("First", 3);
        model.addElement("IFCSLAB", "Deck", model.addBox(-0.2, -0.2, 2.8, 10.2, 6.2, 3));
        assertThat(listFindingKinds(building.addRoof(6).survey())).containsExactly("pockets");
    }

    @Test
    void ignoringAPointSetsAsideOnlyItsFloor() {
        building.addPartition();
        assertThat(building.addRoof(3)
                                .survey("ignore", "Ground,8,3")
                                .diagnostics()
                                .ignoredCellCount()
                        * 0.05
                        * 0.05)
                .isCloseTo(3.9 * 6, within(0.7));
    }

    @Test
    void spacesGiveFloorWithoutSlabsButNeedAcceptance() {
        model.addSpace("Hall", "", model.addBox(0, 0, 0, 10, 6, 2.8));
        assertThat(listFindingKinds(building.addRoof(3).survey("layer", "IfcSlab=hide")))
                .containsExactly("unsupported-geometry");
        assertThat(building.survey("layer", "IfcSlab=hide", "accept", "unsupported-geometry:Ground")
                        .isSuccess())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sweep", "profile", "opening", "axis"})
    void wallThatCannotBeEvaluatedObstructsAsItsBox(String cause) {
        String axis = model.add("IFCPOLYLINE((%s,%s))", model.addPoint(6, 0, 0), model.addPoint(6, 6, 0));
        String unknown = model.add(
                "IFCSECTIONEDSPINE(%s,(%s),())", axis, model.add("IFCRECTANGLEPROFILEDEF(.AREA.,$,$,0.2,1.)"));
        switch (cause) {
            case "sweep" -> model.addElement("IFCWALL", "Partition", unknown);
            case "profile" ->
                model.addElement(
                        "IFCWALL",
                        "Partition",
                        model.addExtrusion(
                                model.add("IFCARBITRARYOPENPROFILEDEF(.CURVE.,$,%s)", axis),
                                model.addFrame(0, 0, 0),
                                2.8));
            case "opening" -> model.addOpening(building.addPartition(), unknown);
            default -> model.addProduct("IFCWALL", "Partition", model.addShape("Axis", axis), "$,$");
        }
        assertThat(listFindingKinds(building.addRoof(3).survey())).containsExactly("unsupported-geometry", "pockets");
        SurveyResult accepted = building.survey("accept", "unsupported-geometry:" + computeId("Partition"));
        assertThat(listFindingKinds(accepted)).containsExactly("pockets");
        assertThat(accepted.assessment().accepted()).extracting(Finding::name).containsExactly(computeId("Partition"));
    }

    @Test
    void slabThatCannotBeEvaluatedGivesNoFloor() {
        model.addOpening(
                building.addStair().addFirstFloor().slab(), model.add("IFCSPHERE(%s,1.)", model.addFrame(8, 2, 3)));
        assertThat(building.addRoof(6).survey().assessment().findings())
                .extracting(Finding::name)
                .contains(computeId("First slab"), "First");
    }

    @Test
    void scenarioRefinesTheModel(@TempDir Path directory) throws IOException {
        model.addSpace("101", "", model.addBox(0, 0, 0, 10, 6, 2.8));
        model.addFiller("IFCDOOR", "Inner", building.addPartition(), 1, model.addBox(6, 2.5, 0, 6.1, 3.5, 2.1));
        Files.writeString(
                directory.resolve("model.ifc"), building.addRoof(3).model.toText());
        Path scenario = Files.writeString(
                directory.resolve("plan.yaml"), """
                map: model.ifc
                xy: true
                rooms: {"101": {use: office}}
                exits: [%s, {name: %s, failure: 0.5}]
                walls: [{at: [2, 0], to: [3, 1]}]
                """.formatted(computeId("Inner"), computeId("Front")));
        Plan plan = Plan.read(scenario);
        assertThat(plan.listRooms()).extracting(Room::name, Room::use).containsExactly(tuple("101", "office"));
        assertThat(plan.scenario().exits())
                .extracting(Exit::name, Exit::failure)
                .containsExactlyInAnyOrder(
                        tuple(computeId("Inner"), Exit.DEFAULT_FAILURE), tuple(computeId("Front"), 0.5));
        assertThat(isOpen(plan, "Ground", 2.5, 0.5)).isFalse();
        assertThat(Answer.survey(plan).result().rooms().getFirst().farthest()).isPresent();
        Files.writeString(scenario, "map: model.ifc\nrooms: {\"102\": {use: office}}");
        assertThatThrownBy(() -> Plan.read(scenario)).hasMessageContaining("no room named \"102\"");
    }
}
