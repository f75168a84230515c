package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.VectorDrawing.createHouse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.read.VectorDrawing.Format;
import java.awt.geom.Arc2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Roles, text and rooms, which must behave alike in every vector format. */
@ParameterizedClass
@EnumSource
class LayerRolesTest {
    /** In metres, from row 245 and column 1000 of the house, past the jamb at row 290 and column 590, to its exit. */
    private static final double EAST_DISTANCE = Math.hypot(4.1, 0.45) + Math.hypot(4.9, 2.1);

    @Parameter
    Format format;

    @Test
    void everyLayerIsWallByDefault() {
        Plan plan = read(createBlockedHouse());
        assertThat(measureEastDistance(plan)).isInfinite();
        assertThat(plan.hiddenLayers()).isEmpty();
    }

    @Test
    void hiddenLayerIsNamedAndPaleAndObstructsNothing() {
        Plan plan = read(createBlockedHouse(), "layer", "fURN*=hide");
        assertThat(measureEastDistance(plan)).isCloseTo(EAST_DISTANCE, within(0.1));
        assertThat(plan.hiddenLayers()).containsExactly("Furniture");
        assertThat(getGreyLevel(plan, 400, 810)).isBetween(150, 245);
        assertThat(getGreyLevel(plan, 400, 600)).isZero();
        assertThat(getGreyLevel(plan, 400, 400)).isEqualTo(255);
    }

    @Test
    void lastMatchingRuleWins() {
        assertThat(measureEastDistance(read(createBlockedHouse(), "layer", "*=hide", "layer", "W?lls=wall")))
                .isCloseTo(EAST_DISTANCE, within(0.1));
        assertThat(measureEastDistance(read(createBlockedHouse(), "layer", "Furniture=hide", "layer", "*=wall")))
                .isInfinite();
    }

    @Test
    void unmatchedPatternIsAnError() {
        assertRejected(() -> read(createBlockedHouse(), "layer", "Furn=hide"), "Furn", "matches no layer");
    }

    @Test
    void slidingDoorOnADoorLayerIsADoor() {
        VectorDrawing house = createHouse()
                .addStroke("Doors", new Rectangle2D.Double(596, 200, 4, 50))
                .addStroke("Doors", new Rectangle2D.Double(600, 240, 4, 50));
        assertThat(measureEastDistance(read(house))).isInfinite();
        Plan plan = read(house, "layer", "Doors=door");
        assertThat(plan.doorsOnMaps()).hasSize(1);
        assertThat(plan.rooms()).hasSize(2);
        assertThat(measureEastDistance(plan)).isCloseTo(EAST_DISTANCE, within(0.1));
        assertThat(measureEastDistance(read(house, "layer", "Doors=door", "closed", "245,600")))
                .isInfinite();
    }

    @Test
    void swingOnADoorLayerIsOneDoor() {
        Plan plan = read(createHouse().addInnerSwing("Doors"), "layer", "Doors=door");
        assertThat(plan.doorsOnMaps()).hasSize(1);
        assertThat(measureEastDistance(plan)).isCloseTo(EAST_DISTANCE, within(0.1));
    }

    @Test
    void doorLayerThatSpansNoGapOpensNoWall() {
        Plan plan = read(
                createHouse()
                        .addFill("Walls", new Rectangle2D.Double(590, 190, 20, 110))
                        .addInnerSwing("Doors")
                        .addFill("Doors", new Rectangle2D.Double(585, 400, 30, 90)),
                "layer",
                "Doors=door");
        assertThat(measureEastDistance(plan)).isInfinite();
        assertThat(plan.doorsOnMaps()).isEmpty();
    }

    @Test
    void windowBesideADoorOnTheSameLayerStaysShut() {
        VectorDrawing house = createHouse();
        for (int x = 590; x <= 610; x += 10) {
            house.addLine("Openings", x, 200, x, 290);
        }
        house.addLine("Openings", 110, 500, 200, 500)
                .addStroke("Openings", new Arc2D.Double(20, 410, 180, 180, 0, -90, Arc2D.OPEN));
        Plan plan = read(house);
        assertThat(plan.doorsOnMaps()).hasSize(1);
        assertThat(measureEastDistance(plan)).isInfinite();
    }

    @Test
    void textIsNeverAWall() {
        VectorDrawing house = createHouse().addText("Walls", 500, 300, 150, "HHHH");
        Plan plan = ReaderFixtures.read(
                ReaderFixtures.source(house.encode(format)), "cell-size", "0.01", "exit", "500,100:590,100");
        assertThat(measureEastDistance(plan)).isCloseTo(EAST_DISTANCE, within(0.1));
    }

    @Test
    void roomsAreNamedByLabelsOrNumbered() {
        VectorDrawing house = createHouse()
                .addInnerSwing("Walls")
                .addText("Notes", 800, 400, 20, "Store room")
                .addText("Notes", 300, 400, 20, "30 m2");
        Plan plan = read(house);
        assertThat(plan.rooms()).containsOnlyKeys("R1", "Store room");
        assertThat(plan.coordinateSystem()
                        .position(plan.rooms().get("Store room"))
                        .col())
                .isBetween(610.0, 1090.0);
        assertThat(read(house, "layer", "*=hide", "layer", "Walls=wall").rooms())
                .isEqualTo(plan.rooms());
    }

    @Test
    void ignoringARoomByNumberIsAFindingAndByLabelIsNot() {
        VectorDrawing house = createHouse().addInnerSwing("Walls");
        assertThat(read(house, "ignore", "R2").findings()).singleElement().isInstanceOf(Finding.NumberedDoor.class);
        house.addText("Notes", 800, 400, 20, "Store");
        assertThat(read(house, "ignore", "Store").findings()).isEmpty();
        assertRejected(() -> read(house, "ignore", "R2"), "no room has that name", "R1", "Store");
    }

    @Test
    void repeatedLabelGetsASuffix() {
        VectorDrawing house = createHouse()
                .addInnerSwing("Walls")
                .addText("Notes", 300, 400, 20, "Office")
                .addText("Notes", 800, 400, 20, "Office");
        Plan plan = read(house, "ignore", "Office (2)");
        assertThat(plan.rooms()).containsOnlyKeys("Office", "Office (2)");
        assertThat(plan.findings()).singleElement().isInstanceOf(Finding.NumberedDoor.class);
    }

    private static VectorDrawing createBlockedHouse() {
        return createHouse().addFill("Furniture", new Rectangle2D.Double(800, 110, 20, 580));
    }

    private Plan read(VectorDrawing drawing, String... options) {
        return drawing.read(
                format,
                Stream.concat(Stream.of("exit", "500,100:590,100"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private static double measureEastDistance(Plan plan) {
        return ReaderFixtures.measureDistance(plan, plan.coordinateSystem().cellAt("", 245, 1000));
    }

    private static int getGreyLevel(Plan plan, int row, int col) {
        Cell cell = plan.coordinateSystem().cellAt("", row, col);
        BufferedImage image = plan.sourceImage(plan.router().grid().floorAt(0)).orElseThrow();
        return image.getRGB(cell.col(), cell.row()) & 255;
    }
}
