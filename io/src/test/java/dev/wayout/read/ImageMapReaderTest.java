package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.ReaderFixtures.encode;
import static dev.wayout.read.ReaderFixtures.formatMap;
import static dev.wayout.read.ReaderFixtures.read;
import static dev.wayout.read.ReaderFixtures.source;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.Outcome;
import dev.wayout.draw.TextPicture;
import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageMapReaderTest {

    @Test
    void onlyNearWhiteIsFloorAndAlphaIsCompositedOverWhite() {
        byte[] png = encodePngRow(
                BufferedImage.TYPE_INT_ARGB, 0xFFFFFFFF, 0xFFF5F5F5, 0xFFF4F4F4, 0x00000000, 0x80000000, 0xFFFF0000);
        assertThat(formatMap(read(source(png), "from", "0,0"))).isEqualTo("S.#.##");
        assertThat(formatMap(read(source(png), "from", "0,0", "threshold", "120")))
                .isEqualTo("S....#");
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY})
    void readsGreyLevelsWithoutGammaConversion(int type) {
        BufferedImage image = new BufferedImage(3, 1, type);
        int unit = type == BufferedImage.TYPE_BYTE_GRAY ? 1 : 257;
        image.getRaster().setSamples(0, 0, 3, 1, 0, new int[] {255 * unit, 245 * unit, 240 * unit});
        assertThat(formatMap(read(source(encode(image, "png")), "from", "0,0"))).isEqualTo("S.#");
    }

    @Test
    void scalesPgmByMaxval() {
        assertThat(formatMap(read("P2\n# by hand\n3 1\n15\n15 14 0\n", "from", "0,0")))
                .isEqualTo("S##");
        assertThat(formatMap(read("P2 3 1 1000\n1000 990 500\n", "from", "0,0")))
                .isEqualTo("S.#");
        for (int maxValue : new int[] {1, 2, 127, 128, 200, 254, 255, 256, 32768, 40000, 65535}) {
            int grey = maxValue * 9 / 10;
            assertThat(formatMap(read("P2 3 1 " + maxValue + "\n" + maxValue + " " + grey + " 0\n", "from", "0,0")))
                    .isEqualTo("S##");
            ByteBuffer binary = ByteBuffer.allocate(40).put(("P5 3 1 " + maxValue + "\n").getBytes(UTF_8));
            for (int sample : new int[] {maxValue, grey, 0}) {
                binary = maxValue > 255 ? binary.putChar((char) sample) : binary.put((byte) sample);
            }
            assertThat(formatMap(read(source(binary.array()), "from", "0,0"))).isEqualTo("S##");
        }
    }

    /** The stored image is 3 x 2, with its first two pixels dark. */
    @ParameterizedTest
    @CsvSource({
        "1, ##./...",
        "2, .##/...",
        "3, .../.##",
        "4, .../##.",
        "5, #./#./..",
        "6, .#/.#/..",
        "7, ../.#/.#",
        "8, ../#./#."
    })
    void appliesExifOrientation(int orientation, String rows) {
        BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 3, 2, new int[] {0, 0, -1, -1, -1, -1}, 0, 3);
        ByteBuffer exif = ByteBuffer.allocate(36)
                .putInt(0xFFE1_0022)
                .put("Exif\0\0MM\0*".getBytes(UTF_8))
                .putInt(8)
                .putShort((short) 1)
                .putInt(0x0112_0003)
                .putInt(1)
                .putShort((short) orientation);
        byte[] untagged = encode(image, "jpg");
        int afterJfif = 20;
        ByteBuffer tagged = ByteBuffer.allocate(untagged.length + 36)
                .put(untagged, 0, afterJfif)
                .put(exif.array())
                .put(untagged, afterJfif, untagged.length - afterJfif);
        Plan plan = read(source(tagged.array()), "threshold", "128");
        assertThat(String.join("/", TextPicture.map(plan.router(), plan.scenario())))
                .isEqualTo(rows);
    }

    @ParameterizedTest
    @ValueSource(ints = {150, 190, 200, 215})
    void diagonalGreyLineInJpegIsWall(int grey) {
        for (int xOffset = 0; xOffset < 60; xOffset += 3) {
            BufferedImage image = createImage(100, 60, Color.WHITE);
            Graphics2D graphics = image.createGraphics();
            graphics.setColor(new Color(grey, grey, grey));
            graphics.drawLine(20, 0, 20 + xOffset, 59);
            graphics.setColor(Color.BLACK);
            graphics.fillRect(0, 0, 100, 3);
            graphics.fillRect(0, 57, 100, 3);
            Plan plan = read(source(encode(image, "jpg")), "exit", "30,95", "cell-size", "0.05");
            assertThat(plan.router().route(plan.scenario(), new Cell(30, 3)))
                    .as("x offset %d", xOffset)
                    .isInstanceOf(Outcome.NoEscape.class);
        }
    }

    @Test
    void lineSlightlyDarkerThanLegendFloorIsWall() {
        byte[] png = encodePngRow(BufferedImage.TYPE_INT_RGB, 0xEBEBEB, 0xE6E6E6, 0xDEDEDE, 0xEBEBEB);
        assertThat(formatMap(read(source(png), "legend", "#ebebeb=floor", "from", "0,0")))
                .isEqualTo("S.#.");
    }

    @Test
    void tintedRoomInsideGreyWallsAtBorderIsAmbiguous() {
        BufferedImage image = createImage(60, 60, new Color(0xBEBEBE));
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(new Color(0xFFE0E0));
        graphics.fillRect(15, 15, 30, 30);
        graphics.setColor(Color.WHITE);
        graphics.fillRect(15, 15, 5, 5);
        assertThat(read(source(encode(image, "png")), "cell-size", "0.1")
                        .requirements()
                        .planFindings())
                .extracting(finding -> ((Finding.Shading) finding).colour())
                .containsExactly("#ffe0e0");
    }

    /** A door in a black wall at each offset in a JPEG block, with and without a faint line across it. */
    @ParameterizedTest
    @CsvSource({"255, true", "225, false", "200, false"})
    void jpegRingingIsFloorButFaintLineIsWall(int line, boolean escapes) {
        for (int shift = 0; shift < 64; shift++) {
            BufferedImage image = createImage(64, 64, Color.WHITE);
            Graphics2D graphics = image.createGraphics();
            graphics.setColor(Color.BLACK);
            graphics.fillRect(28 + shift % 8, 0, 3, 64);
            graphics.setColor(Color.WHITE);
            graphics.fillRect(20, 20 + shift / 8, 24, 12);
            graphics.setColor(new Color(line, line, line));
            graphics.fillRect(29 + shift % 8, 20 + shift / 8, 1, 12);
            Plan plan = read(source(encode(image, "jpg")), "exit", "30,60", "cell-size", "0.07", "clearance", "0.3");
            assertThat(plan.router().route(plan.scenario(), new Cell(30, 3)) instanceof Outcome.Escape)
                    .as("shift %d", shift)
                    .isEqualTo(escapes);
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 20, 6, 1", "10, 20, 5, 0", "10, 10, 10, 1", "10, 9, 10, 0", "0, 20, 20, 0"})
    void wideShadingAwayFromBorderIsAmbiguous(int left, int height, int width, int expectedFindingCount) {
        BufferedImage image = createImage(40, 40, Color.WHITE);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(new Color(0xD0E0F0));
        graphics.fillRect(left, 10, width, height);
        byte[] png = encode(image, "png");
        assertThat(read(source(png), "cell-size", "0.1").requirements().planFindings())
                .hasSize(expectedFindingCount)
                .allMatch(finding -> ((Finding.Shading) finding).colour().equals("#d0e0f0"));
        assertThat(read(source(png), "cell-size", "0.1", "legend", "#d0e0f0=wall")
                        .check()
                        .undecided())
                .isEmpty();
    }

    @Test
    void rejectsWhiteLinesOnTransparentBackground() {
        assertRejected(() -> read(source(encodePngRow(BufferedImage.TYPE_INT_ARGB, 0, 0xFFFFFFFF, 0))), "transparent");
    }

    private static BufferedImage createImage(int width, int height, Color colour) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(colour);
        graphics.fillRect(0, 0, width, height);
        return image;
    }

    @Test
    void legendMapsColoursToCellTypes() {
        byte[] png = encodePngRow(
                BufferedImage.TYPE_INT_RGB, 0x00A2E8, 0xFFFFFF, 0x22B14C, 0x008000, 0xED1C24, 0xCDCDCD, 0xB0B0B0);
        assertThat(formatMap(read(source(png), "legend", "Blue=start,green=exit,red=threat,#cdcdcd=3")))
                .isEqualTo("S.EE*~#");
        assertRejected(() -> read(source(png), "legend", "yellow=exit"), "no pixel is yellow");
        assertRejected(() -> read(source(png), "legend", "X=exit"), "not a colour");
    }

    @ParameterizedTest
    @CsvSource({
        "png, 'blue=start,green=exit'",
        "png, '#0000ff=start,#008000=exit'",
        "gif, 'blue=start,green=exit'",
        "bmp, 'blue=start,green=exit'",
        "jpg, 'blue=start,green=exit'"
    })
    void antialiasedMarkerEdgeIsOpen(String format, String legend) {
        BufferedImage image = new BufferedImage(80, 30, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, 80, 30);
        for (int ring = 3; ring > 0; ring--) {
            int alpha = 255 / (ring * ring);
            graphics.setColor(new Color(0, 0, 255, alpha));
            graphics.fillOval(12 - ring, 12 - ring, 7 + 2 * ring, 7 + 2 * ring);
            graphics.setColor(new Color(0, 128, 0, alpha));
            graphics.fillOval(62 - ring, 12 - ring, 7 + 2 * ring, 7 + 2 * ring);
        }
        Plan plan = read(source(encode(image, format)), "legend", legend);
        Cell start = plan.start().orElseThrow();
        assertThat(Math.hypot(start.row() - 15, start.col() - 15)).isLessThan(2);
        assertThat(plan.scenario().exits()).hasSize(1);
        assertThat(plan.router().route(plan.scenario(), start)).isInstanceOf(Outcome.Escape.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {0x8B4513, 0xFFFF00, 0x00FFFF, 0xB0C4DE, 0xE0E0E0})
    void colouredPixelAdjacentToMarkerIsWall(int wall) {
        byte[] png =
                encodePngRow(BufferedImage.TYPE_INT_RGB, 0x0000FF, wall, 0xFF0000, wall, 0x008000, 0xFFFFFF, 0xAAD5AA);
        assertThat(formatMap(read(source(png), "legend", "blue=start,red=threat,green=exit")))
                .isEqualTo("S#*#E.#");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "jpg", "pnm", "tiff"})
    void rejectsTruncatedFile(String format) {
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_3BYTE_BGR);
        image.setRGB(0, 0, 64, 64, new SplittableRandom(1).ints(64 * 64).toArray(), 0, 64);
        byte[] complete = encode(image, format);
        assertThat(read(source(complete)).router().grid().rows()).isEqualTo(64);
        for (int tenths = 1; tenths < 10; tenths++) {
            byte[] prefix = Arrays.copyOf(complete, complete.length * tenths / 10);
            assertRejected(() -> read(source(prefix)), "truncated");
        }
    }

    @Test
    void rejectsGifWithFewerPixelsThanDeclared() {
        byte[] gif = encode(new BufferedImage(4, 3, BufferedImage.TYPE_BYTE_BINARY), "gif");
        int frame = new String(gif, StandardCharsets.ISO_8859_1).indexOf(",\0\0\0\0\4\0\3\0");
        assertThat(frame).isPositive();
        gif[frame + 8] = 1;
        assertRejected(() -> read(source(gif)), "truncated");
    }

    @Test
    void rejectsOversizedImageFromHeader() {
        byte[] png = encodePngRow(BufferedImage.TYPE_INT_RGB, 0);
        ByteBuffer.wrap(png).putInt(16, 40_000).putInt(20, 50_000);
        assertRejected(() -> read(source(png)), "50000 x 40000", "limit");
        assertRejected(() -> read("P6 30000 30000 255\n"), "2 GiB");
        assertRejected(() -> read("P5 100000 100000 255\n"), "100000 x 100000", "limit");
    }

    private static byte[] encodePngRow(int type, int... pixels) {
        BufferedImage image = new BufferedImage(pixels.length, 1, type);
        image.setRGB(0, 0, pixels.length, 1, pixels, 0, pixels.length);
        return encode(image, "png");
    }
}
