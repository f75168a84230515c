package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.loadResource;
import static dev.wayout.read.ReaderFixtures.read;
import static dev.wayout.read.ReaderFixtures.source;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.draw.SurveyTable;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Waypoint;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageDecodingTest {
    @Test
    void faxTiffIsResampledToUniformScale() throws IOException {
        Plan plan = read(source(loadResource("fax.tif")), "scale", "48,0:48,200=20", "from", "91,100", "exit", "5,100");
        assertThat(plan.router().grid().rows()).isEqualTo(200);
        assertThat(VectorDocumentReaderTest.getDistance(plan)).isCloseTo(17.9, within(0.11));
        assertThat(plan.warnings()).singleElement().asString().contains("not square", "96 rows");
    }

    /** A white PNG of 10 rows and 30 columns. */
    private static Source createBlankImage(int horizontal, int vertical) {
        BufferedImage image = new BufferedImage(30, 10, BufferedImage.TYPE_INT_RGB);
        image.createGraphics().fillRect(0, 0, 30, 10);
        return source(insertPhysChunk(ReaderFixtures.encode(image, "png"), horizontal, vertical));
    }

    @ParameterizedTest
    @CsvSource({"200, 100", "100, 200", "204, 98", "150, 100", "100, 110", "700, 100"})
    void positionsAreInPixelsOfTheFile(int horizontal, int vertical) throws IOException {
        Plan plan = read(createBlankImage(horizontal, vertical), "exit", "9,29");
        CoordinateSystem coordinates = plan.coordinateSystem();
        List<String> expected = new ArrayList<>();
        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 30; col++) {
                Cell cell = coordinates.cellAt("", row, col);
                assertThat(coordinates.formatArgument(cell)).isEqualTo(row + "," + col);
                assertThat(coordinates.centreOf(cell)).isEqualTo(new CoordinateSystem.Point(col, row));
                expected.add(row + "," + col);
            }
        }
        Waypoint corner = coordinates
                .corners(plan.router().grid().floorsOrWhole().getFirst())
                .getLast();
        assertThat(new double[] {corner.row(), corner.col()}).containsExactly(new double[] {9.5, 29.5}, within(1e-9));
        ByteArrayOutputStream csv = new ByteArrayOutputStream();
        SurveyTable.write(plan.router().survey(plan.scenario()), coordinates, csv);
        assertThat(csv.toString(US_ASCII).lines().skip(1).map(line -> line.replaceFirst("^(\\d+,\\d+),.*", "$1")))
                .containsExactlyElementsOf(expected);
        ReaderFixtures.assertRejected(
                () -> read(createBlankImage(horizontal, vertical), "exit", "10,0"), "rows 0 to 9 and columns 0 to 29");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | 100 | 0,0:0,8=4
            200 | 100 | 0,0:4,0=4
            200 | 100 | 4,0:0,6=5
            100 | 200 | 0,0:8,3=5
            """)
    void scaleLineMayHaveAnyDirection(int horizontal, int vertical, String scale) {
        Grid grid = read(createBlankImage(horizontal, vertical), "scale", scale)
                .router()
                .grid();
        assertThat(grid.cellSize()).hasValueCloseTo(0.5, within(1e-12));
    }

    @Test
    void areaCoversEveryCellOfItsSourcePixels() {
        Plan plan = read(createBlankImage(300, 100), "exit", "2,5:1,4");
        assertThat(plan.scenario().exits().getFirst().cells())
                .hasSize(12)
                .startsWith(new Cell(3, 4))
                .endsWith(new Cell(8, 5));
    }

    @ParameterizedTest
    @CsvSource({
        "png, 200, 100, 20, 30", "png, 100, 200, 10, 60", "png, 3780, 3779, 10, 30",
        "jpg, 200, 100, 20, 30", "bmp, 100, 200, 10, 60", "bmp, 0, 100, 10, 30"
    })
    void pixelsAreResampledToSquares(String format, int horizontal, int vertical, int rows, int cols) {
        byte[] file = ReaderFixtures.encode(new BufferedImage(30, 10, BufferedImage.TYPE_INT_RGB), format);
        switch (format) {
            case "jpg" -> ByteBuffer.wrap(file).putShort(14, (short) horizontal).putShort(16, (short) vertical);
            case "bmp" ->
                ByteBuffer.wrap(file)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(38, horizontal)
                        .putInt(42, vertical);
            default -> file = insertPhysChunk(file, horizontal, vertical);
        }
        Grid grid = read(source(file)).router().grid();
        assertThat(new int[] {grid.rows(), grid.cols()}).containsExactly(rows, cols);
    }

    private static byte[] insertPhysChunk(byte[] png, int horizontal, int vertical) {
        int headerLength = 33;
        byte[] chunk = ByteBuffer.allocate(13)
                .put("pHYs".getBytes(US_ASCII))
                .putInt(horizontal)
                .putInt(vertical)
                .put((byte) 1)
                .array();
        CRC32 checksum = new CRC32();
        checksum.update(chunk);
        return ByteBuffer.allocate(png.length + 21)
                .put(png, 0, headerLength)
                .putInt(9)
                .put(chunk)
                .putInt((int) checksum.getValue())
                .put(png, headerLength, png.length - headerLength)
                .array();
    }

    @Test
    void denseJpegMazeSuggestsWorkingThreshold() throws IOException {
        byte[] maze = loadResource("dense-maze.jpg");
        assertThat(read(source(maze)).warnings()).singleElement().asString().endsWith("--threshold 128");
        Plan plan = read(source(maze), "from", "6,6", "exit", "114,114", "threshold", "128");
        assertThat(VectorDocumentReaderTest.getDistance(plan)).isEqualTo(726);
        assertThat(plan.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "trinary, 199, true",
        "trinary, 200, false",
        "trinary, 204, false",
        "trinary, 210, false",
        "trinary, 211, true",
        "scale, 204, true"
    })
    void greyLevelsNearRosUnknownValueAreWall(String mode, int grey, boolean isOpen, @TempDir Path directory)
            throws IOException {
        Files.writeString(directory.resolve("map.pgm"), "P2 2 1 255\n255 " + grey + "\n");
        Path yaml = Files.writeString(
                directory.resolve("map.yaml"),
                "image: map.pgm\nresolution: 0.1\norigin: [0,0,0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\nmode: "
                        + mode);
        assertThat(Plan.read(yaml).router().grid().isOpen(0, 1)).isEqualTo(isOpen);
    }
}
