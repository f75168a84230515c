package dev.wayout.cli;

import static dev.wayout.cli.CliResult.runWayout;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
    private static final String HOUSE =
            new HouseDrawing(1).addLine("OFF", 800, 0, 800, 600).format(HouseDrawing.CENTIMETRES);

    @TempDir
    Path directory;

    @Test
    void textListsUnitsExtentAndLayers() {
        CliResult result = runWayout(HOUSE, "inspect", "-", "--layer", "doors=door");
        assertThat(result.status()).as("%s", result).isZero();
        assertThat(result.out())
                .contains("1 page, in centimetres", "X is from 0 to 1000, and Y from 0 to 600: 10 by 6 m.")
                .containsPattern("DOORS +4 +door")
                .containsPattern("OFF +1 +hide +off or frozen")
                .containsPattern("WALLS +7 +wall");
    }

    @Test
    void jsonListsNamesAndCounts() {
        assertThat(runWayout(HOUSE, "inspect", "-", "--json").out())
                .hasLineCount(1)
                .contains(
                        "\"pages\":1,\"units\":\"centimetres\"",
                        "\"metresPerUnit\":0.01",
                        "\"layers\":[{\"name\":\"DOORS\",\"count\":4,",
                        "{\"name\":\"OFF\",\"count\":1,\"role\":\"hide\"",
                        "{\"name\":\"WALLS\",\"count\":7,\"role\":\"wall\"");
    }

    @Test
    void needsNoScale() {
        assertThat(runWayout(new HouseDrawing(1).format(HouseDrawing.NO_UNIT), "inspect", "-")
                        .out())
                .contains("in drawing units", "has no scale", "WALLS");
    }

    @Test
    void textMapHasNoLayers() {
        assertThat(runWayout("S.E", "inspect", "-").out()).contains("This format has no layers.");
        runWayout("S.E", "route", "-", "--layer", "*=hide").assertRejected("this format has none");
    }

    @Test
    void scenarioListsTheLayersOfEachFloor() throws IOException {
        Files.writeString(directory.resolve("house.dxf"), HOUSE);
        Path scenario = Files.writeString(directory.resolve("floors.yaml"), """
                floors:
                  Ground: house.dxf
                  First: {map: house.dxf, layers: {DOORS: hide}}
                """);
        assertThat(runWayout("", "inspect", scenario.toString(), "--json").out())
                .containsPattern("\"DOORS\",\"count\":4,\"role\":\"wall\"[^}]*\"floor\":\"Ground\"")
                .containsPattern("\"DOORS\",\"count\":4,\"role\":\"hide\"[^}]*\"floor\":\"First\"");
    }

    @Test
    void pictureGrowsWithTheLayerCount() throws IOException {
        HouseDrawing house = new HouseDrawing(1);
        BufferedImage small = drawPanels(house);
        for (int index = 1; index < 10; index++) {
            house.addLine("GRID" + index, 100 * index, 0, 100 * index, 600);
        }
        assertThat(countInkPixels(drawPanels(house))).isGreaterThan(countInkPixels(small));
        assertThat(countInkPixels(small)).isPositive();
    }

    @Test
    void pictureNeverOverwritesAnInput() throws IOException {
        Path scan = directory.resolve("scan.png");
        ImageIO.write(drawPanels(new HouseDrawing(1)), "png", scan.toFile());
        byte[] original = Files.readAllBytes(scan);
        Path scenario = Files.writeString(directory.resolve("scan.yaml"), "map: scan.png\n");
        for (Path input : new Path[] {scan, scenario}) {
            runWayout("", "inspect", input.toString(), "--picture", scan.toString())
                    .assertRejected("scan.png");
        }
        assertThat(scan).hasBinaryContent(original);
    }

    @Test
    void controlCharactersInNamesAreNeverPrinted() {
        String file = new HouseDrawing(1)
                .addLine("wall\u001b[2J\u0007", 800, 0, 800, 600)
                .addLabel(200, 300, "Hall\u001b[2J")
                .format(HouseDrawing.CENTIMETRES);
        for (String command : new String[] {
            "inspect -", "inspect - --json", "survey - --xy --exit 0,100:0,190 --limit 15 --layer *2J*=hide"
        }) {
            CliResult result = runWayout(file, command.split(" "));
            assertThat(result.out() + result.err()).as(command).contains("[2J").doesNotContain("\u001b", "\u0007");
        }
        // Such text comes from a font without a Unicode map, so it names no room.
        assertThat(runWayout(file, "survey", "-").out()).contains("R1").doesNotContain("Hall", "\u001b");
    }

    private BufferedImage drawPanels(HouseDrawing drawing) throws IOException {
        Path picture = directory.resolve("layers.png");
        CliResult result =
                runWayout(drawing.format(HouseDrawing.CENTIMETRES), "inspect", "-", "--picture", picture.toString());
        assertThat(result.status()).as("%s", result).isZero();
        return ImageIO.read(picture.toFile());
    }

    private static long countInkPixels(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(rgb -> (rgb & 255) < 128)
                .count();
    }
}
