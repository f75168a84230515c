package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.ReaderFixtures.source;
import static dev.wayout.read.SvgSamples.createRoom;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wayout.model.Grid;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SvgFilesTest {
    private static final String SVG_TAG_PREFIX = "<svg xmlns='http://www.w3.org/2000/svg' ";

    /** About 11.3 m around the wall, and 8 m if the wall is missing. */
    static double measureRoute(byte[] file) {
        return VectorDocumentReaderTest.getDistance(
                ReaderFixtures.read(source(file), "cell-size", "0.1", "from", "10,10", "exit", "10,90"));
    }

    private static Grid readGrid(byte[] file) {
        return ReaderFixtures.read(source(file), "cell-size", "0.01").router().grid();
    }

    @ParameterizedTest
    @MethodSource("dev.wayout.read.SvgSamples#listVisibleWalls")
    @ValueSource(
            strings = {
                "<path d='M50 0h0.002V50H45v-0.002H50z'/>",
                "<style>@import url(https://fonts.googleapis.com/css?family=A:1;2);</style><rect RECT/>",
                "<path d='M45 0h0.002L55.002 50h-0.002z'/>",
                "<path d='M46 0h8v5h-3.998V50H50V5h-4z'/>",
                "<path d='M50 0q8 25 0 50q8.004 -25 0 -50z' fill='#eee'/>",
                "<g opacity='.8'><rect x='50' width='.002' height='50'/></g>",
                "<line LINE stroke='#eee' stroke-width='.01'/>",
                "<path d='M50000 0V50' stroke='#000' stroke-width='.5' transform='scale(.001 1)'/>",
                "<path d='M5000 0V5000' stroke='#000' vector-effect='non-scaling-stroke' transform='scale(.01)'/>",
                "<line LINE stroke='#000' stroke-width='.01'/><line LINE stroke='#fff' stroke-width='.001'/>",
                "<clipPath id='c'><rect x='50' width='.002' height='50'/></clipPath><rect width='100' height='60' clip-path='url(#c)'/>",
                "<image x='50' width='.002' height='50' preserveAspectRatio='none' href='data:;base64,PNG'/>",
                "<rect RECT/><text x='5' y='55' font-weight='450' style='font: 2px &quot;A B&quot;, serif; text-align:center'>A <tspan>b</tspan></text>",
                "<rect RECT/><switch><foreignObject><p xmlns='http://www.w3.org/1999/xhtml'>A</p></foreignObject><text>A</text></switch>"
            })
    void readsWallFromEverySvgConstruct(String content) {
        assertThat(measureRoute(createRoom(content))).isCloseTo(11.4, within(0.25));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"<line LINE/>", "<path d='M50 0V25V50z'/>", "<style>#a{display:none}</style><rect id='a' RECT/>"
            })
    void invisibleShapeIsNotWall(String content) {
        assertThat(measureRoute(createRoom(content))).isCloseTo(8, within(0.05));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <style>@import url(walls.css);</style>                         | walls.css
            <?xml-stylesheet href='walls.css'?>                            | walls.css
            <use href='walls.svg#a'/>                                      | walls.svg#a
            <rect RECT fill='url(walls.svg#a)'/>                           | walls.svg#a
            <use href='#missing'/>                                         | missing
            <rect RECT fill='url(#missing)'/>                              | missing
            <g id='a'><use href='#a'/></g>                                 | circular
            <style>rect:not(#a){INK}</style>                               | rect:not(#a)
            <style>[id=w i]{INK}</style>                                   | [id=w i]
            <style>@layer a{rect{INK}}</style>                             | @layer a
            <style>@media (min-width:1px){rect{INK}}</style>               | min-width
            <style>g{line{INK}}</style>                                    | nested
            <style>rect{stroke:oklch(0 0 0)}</style>                       | oklch
            <style>line{stroke:blak}</style><line LINE/>                   | blak
            <line style='stroke:blak' LINE/>                               | blak
            <line stroke='blak' LINE/>                                     | blak
            <g style='--a:#000'><line stroke='var(--a, #fff)' LINE/></g>   | --a
            <rect RECT style='transform:translate(9%)'/>                   | transform
            <style>g{transform:none}</style><g transform='scale(2)'/>      | transform
            <g transform='scale(2)' style='transform-box:fill-box'/>       | transform-box
            <g transform='scale(2)' transform-origin='center'/>            | transform-origin
            <rect style='width:2px;height:50px'/>                          | width
            <rect RECT fill='#fff' style='mix-blend-mode:multiply'/>       | mix-blend-mode
            <style>svg{background:#000}</style>                            | background
            <foreignObject RECT/>                                          | foreignObject
            <switch><foreignObject RECT/><g/></switch>                     | foreignObject
            <switch><foreignObject RECT>A</foreignObject></switch>         | foreignObject
            <rect><set attributeName='width' to='2'/></rect>               | set
            <script>drawWalls()</script>                                   | script
            <path d='M50 0V20 x V50' stroke='#000'/>                       | path
            <polyline points='50 0 x 50 50' stroke='#000'/>                | points
            <rect RECT transform='shift(3)'/>                              | transform
            <image RECT href='data:image/png;base64,AAAA'/>                | embedded image
            """)
    void rejectsUnsupportedFeatureAndNamesIt(String content, String name) {
        assertRejected(() -> readGrid(createRoom(content)), name);
    }

    @Test
    void entitiesCompressionAndEncodingsAreRead() throws IOException {
        String svg = "<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' [<!ENTITY ink 'stroke:#000'>]>"
                + new String(createRoom("<line style='&ink;' LINE/>"), UTF_8);
        for (byte[] file : List.of(svg.getBytes(UTF_8), svg.getBytes(UTF_16), compress(svg, 0))) {
            assertThat(measureRoute(file)).isCloseTo(11.35, within(0.1));
        }
    }

    @Test
    void expansionAndDepthAreLimited() throws IOException {
        StringBuilder entities = new StringBuilder("<!ENTITY e0 '" + "x".repeat(1000) + "'>");
        for (int level = 1; level < 9; level++) {
            entities.append("<!ENTITY e%d '%s'>".formatted(level, ("&e" + (level - 1) + ";").repeat(10)));
        }
        assertRejected(
                () -> ReaderFixtures.read(
                        "<!DOCTYPE svg [" + entities + "]>" + SVG_TAG_PREFIX + "><desc>&e8;</desc></svg>"),
                "limit");
        byte[] expanding = compress(SVG_TAG_PREFIX + ">", 129);
        assertRejected(() -> readGrid(expanding), "128 MiB");
        assertThat(measureRoute(createRoom("<g>".repeat(198) + "<rect RECT/>" + "</g>".repeat(198))))
                .isGreaterThan(11);
        assertRejected(() -> readGrid(createRoom("<g>".repeat(200) + "</g>".repeat(200))), "depth", "200");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "width='800' height='400'",
                "width='600pt' height='300pt'",
                "",
                "width='100%' height='100%'",
                "width='300' height='150'"
            })
    void doesNotCropSvgWithoutViewBox(String size) {
        String content =
                "><rect x='2' y='2' width='796' height='396' fill='none' stroke='#000' stroke-width='4'/></svg>";
        Grid expected = readGrid((SVG_TAG_PREFIX + "viewBox='0 0 800 400'" + content).getBytes(UTF_8));
        Grid actual = readGrid((SVG_TAG_PREFIX + size + content).getBytes(UTF_8));
        assertThat(actual.cols()).isEqualTo(expected.cols());
        assertThat(actual.openCount()).isEqualTo(expected.openCount());
    }

    @Test
    void reportsCroppingAndNonUniformScaling() {
        String content = "viewBox='0 0 50 50'><rect width='90' height='9'/></svg>";
        assertThat(ReaderFixtures.read(SVG_TAG_PREFIX + content, "cell-size", "0.1")
                        .warnings())
                .singleElement()
                .asString()
                .contains("outside its viewBox");
        assertRejected(
                () -> ReaderFixtures.read(SVG_TAG_PREFIX + "width='200' height='50' " + content),
                "outside its viewBox");
        assertRejected(
                () -> ReaderFixtures.read(
                        SVG_TAG_PREFIX + "width='200' height='50' preserveAspectRatio='none' " + content),
                "preserveAspectRatio");
    }

    @Test
    void wallsMatchChromiumRendering(@TempDir Path directory) throws IOException, InterruptedException {
        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(entry -> Files.isExecutable(Path.of(entry, "chromium"))));
        List<String> samples = SvgSamples.listVisibleWalls().toList();
        StringBuilder html = new StringBuilder("<body style='margin:0'>");
        for (String sample : samples) {
            html.append("<img style='display:block' width='200' height='120' src='data:image/svg+xml;base64,%s'>"
                    .formatted(Base64.getEncoder().encodeToString(createRoom(sample))));
        }
        BufferedImage screenshot =
                takeScreenshot(Files.writeString(directory.resolve("samples.html"), html), 120 * samples.size());
        for (int index = 0; index < samples.size(); index++) {
            Grid grid = readGrid(createRoom(samples.get(index)));
            int mismatchCount = 0;
            for (int row = 0; row < 120; row++) {
                for (int col = 0; col < 200; col++) {
                    boolean isWhite = (screenshot.getRGB(col, 120 * index + row) & 0xFF) > 128;
                    boolean isOpen = grid.isOpen((2 * row + 1) * grid.rows() / 240, (2 * col + 1) * grid.cols() / 400);
                    mismatchCount += isWhite == isOpen ? 0 : 1;
                }
            }
            assertThat(mismatchCount).as(samples.get(index)).isZero();
        }
    }

    private static BufferedImage takeScreenshot(Path page, int height) throws IOException, InterruptedException {
        Path png = page.resolveSibling("screenshot.png");
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--hide-scrollbars",
                "--user-data-dir=" + page.resolveSibling("profile"),
                "--window-size=600," + (height + 300),
                "--screenshot=" + png,
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Process browser = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(browser.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            browser.destroy();
        }
        return ImageIO.read(png.toFile());
    }

    private static byte[] compress(String text, int paddingMebibytes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
            for (int count = 0; count < paddingMebibytes; count++) {
                out.write(" ".repeat(1 << 20).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
