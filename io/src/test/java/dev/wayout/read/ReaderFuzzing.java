package dev.wayout.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.wayout.model.Grid;
import dev.wayout.read.dxf.DxfFixtures;
import dev.wayout.read.ifc.ExampleModelTest;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ReadOptions;
import dev.wayout.read.raster.ImageMapReader;
import dev.wayout.read.raster.RosReader;
import dev.wayout.read.text.CsvMapReader;
import dev.wayout.read.text.ListLiteralReader;
import dev.wayout.read.text.MovingAiReader;
import dev.wayout.read.text.TextMapReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Every input yields a map or an {@link InputException}. Excluded from the default run; each method takes five minutes. */
class ReaderFuzzing {

    private static final Legend SYMBOLS = Legend.parse("~=2,wall=wall,█=wall");

    @TempDir
    static Path directory;

    @BeforeAll
    static void writeImage() throws IOException {
        Files.writeString(directory.resolve("m.pgm"), "P2 3 2 255\n255 204 203\n0 255 255\n");
    }

    static Stream<byte[]> texts() {
        return Stream.of(
                        "Title\n\n ####\n #S.E\n #~A#\n",
                        "# S █\n. e ~",
                        "sep=;\nPlan;;\n#;\"S\";\nwall;.;E\n",
                        ">>> maze = [['+', '.'],\n... [\"S\", 1]]",
                        "connections = {'B1': \"a\", B2: 'b'}",
                        "type octile\nheight 2\nwidth 2\nmap\n.@\nTS\n",
                        "image: m.pgm\nresolution: 0.1\norigin: [1, 2, 3]\nnegate: 0\noccupied_thresh: 0.6\nfree_thresh: 0.2\nmode: raw",
                        """
                        map: |
                          S.~
                          .#E
                        legend: {'~': 2}
                        moves: 8
                        clearance: 1
                        xy: no
                        seed: 1
                        closed: [a]
                        exits: [edge, {name: a, at: [0, 0], to: [1, 1], failure: 0.1, directions: x}]
                        threats:
                        - &t {at: [0, 1], speed: 1/3, delay: -1}
                        - *t
                        """,
                        "floors:\n  A: |\n    S.+\n  B: {map: [\"..E\"], cell-size: 1.5}\ncell-size: 1\nlegend: +=door\nlinks: [{from: [A, 0, 1], to: [B, 0, 0], length: 0, name: s}]\n"
                                + "doors: [{along: [[B, 0, 0], [B, 0, 1]], width: 1, holds: 3}]\nwalls: [[A, 0, 2]]\nrooms: {r: [A, 0, 0]}\nclosed: s",
                        "exit a=0,0:1,1\nexit edge\nfrom (0, 1)\nlegend ,=2,space=floor\nspeed 1/3\nseed 4\nxy true\nthreat 0,0")
                .map(text -> text.getBytes(UTF_8));
    }

    static Stream<byte[]> pictures() {
        BufferedImage image = new BufferedImage(4, 3, BufferedImage.TYPE_3BYTE_BGR);
        image.setRGB(0, 0, 4, 1, new int[] {0xFFFFFF, 0x00FF00, 0xAAFFAA, 0x0000FF}, 0, 4);
        return Stream.concat(
                Stream.of("png", "gif", "bmp", "jpg", "pnm", "tiff")
                        .map(format -> ReaderFixtures.encode(image, format)),
                Stream.of(
                        "P2 2 1 255\n0 255\n".getBytes(UTF_8),
                        ReaderFixtures.encode(new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY), "png")));
    }

    @MethodSource("texts")
    @FuzzTest
    void text(byte[] input) {
        readAs(new TextMapReader(), input, input.length % 2 == 0 ? SYMBOLS : Legend.parse("space=floor"));
    }

    @MethodSource("texts")
    @FuzzTest
    void csv(byte[] input) {
        readAs(new CsvMapReader(), input, SYMBOLS);
    }

    @MethodSource("texts")
    @FuzzTest
    void listsAndBooths(byte[] input) {
        readAs(new ListLiteralReader(), input, SYMBOLS);
        ignoreInvalidInput(() -> PuzzleFiles.booths(ReaderFixtures.source(input)));
        ignoreInvalidInput(() -> PuzzleFiles.alleys(ReaderFixtures.source(input)));
    }

    @MethodSource("texts")
    @FuzzTest
    void movingAi(byte[] input) {
        readAs(new MovingAiReader(), input, SYMBOLS);
    }

    @MethodSource("pictures")
    @FuzzTest
    void picture(byte[] input) {
        if (!declaresLargeSize(input)) {
            readAs(
                    new ImageMapReader(),
                    input,
                    input.length % 2 == 0 ? Legend.NONE : Legend.parse("green=exit,#0000ff=start"));
        }
    }

    static Stream<byte[]> svgs() {
        return SvgSamples.listVisibleWalls().map(SvgSamples::createRoom);
    }

    @MethodSource("svgs")
    @FuzzTest
    void svg(byte[] input) {
        readDocument(input);
    }

    static Stream<byte[]> pdfs() throws IOException {
        return Stream.of(
                VectorDocumentReaderTest.createPdf(
                        _ -> {}, "q 2 0 0 2 0 0 cm 0.5 G 9 9 m 99 99 l S 1 1 50 50 re W n 5 5 0.01 40 re f Q"),
                VectorDocumentReaderTest.createPdf(_ -> {}, "9 0 0 99 5 5 cm BI /W 1 /H 1 /BPC 8 /CS /G ID 0 EI"));
    }

    @MethodSource("pdfs")
    @FuzzTest
    void pdf(byte[] input) {
        readDocument(input);
    }

    static Stream<byte[]> dxfs() {
        return DxfFixtures.listSamples();
    }

    @MethodSource("dxfs")
    @FuzzTest
    void dxf(byte[] input) {
        ignoreInvalidInput(() -> DxfFixtures.paintThumbnail(input));
    }

    static Stream<byte[]> ifcs() {
        return Stream.of(ExampleModelTest.createModel().toText().getBytes(UTF_8));
    }

    @MethodSource("ifcs")
    @FuzzTest
    void ifc(byte[] input) {
        ignoreInvalidInput(() -> ReaderFixtures.read(ReaderFixtures.source(input), "cell-size", "0.15"));
    }

    /** A small scale keeps the rendered page small. */
    private static void readDocument(byte[] input) {
        ignoreInvalidInput(() -> ReaderFixtures.read(ReaderFixtures.source(input), "cell-size", "0.001"));
    }

    @MethodSource("texts")
    @FuzzTest
    void ros(byte[] input) throws IOException {
        readFile(input, new RosReader());
    }

    @MethodSource("texts")
    @FuzzTest
    void scenarioOrAnyFormat(byte[] input) throws IOException {
        readFile(input, null);
    }

    static Stream<byte[]> hazards() {
        return Stream.of(
                FdsFixtures.createSmv(FdsFixtures.VISIBILITY, "1 1 0 1 0 3").getBytes(UTF_8),
                "5;;1,5\n7;inf;0".getBytes(UTF_8),
                ("\u0093NUMPY\1\0<\0{'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }\n" + "0".repeat(24))
                        .getBytes(ISO_8859_1),
                FdsFixtures.createSlice((time, i, j) -> 30 - time));
    }

    @MethodSource("hazards")
    @FuzzTest
    void hazard(byte[] input) throws IOException {
        if (new String(input, ISO_8859_1).chars().noneMatch(c -> c == '/' || c == '\\')) {
            Files.write(directory.resolve("vis.sf"), FdsFixtures.createSlice((time, i, j) -> 30 - time));
            Path file = Files.write(directory.resolve("hazard"), input);
            ignoreInvalidInput(() -> ReaderFixtures.read("...\n...", "cell-size", "1", "hazard", file.toString()));
            ignoreInvalidInput(() -> Plan.read(file));
        }
        Files.write(directory.resolve("vis.sf"), input);
        Path run = Files.writeString(directory.resolve("run.smv"), FdsFixtures.createSmv(FdsFixtures.VISIBILITY));
        ignoreInvalidInput(() -> Plan.read(run));
    }

    @MethodSource("texts")
    @FuzzTest
    void options(byte[] input) {
        List<String> arguments = new String(input, UTF_8)
                .lines()
                .flatMap(line -> Stream.of((line + " ").split(" ", 2)).map(String::strip))
                .toList();
        ignoreInvalidInput(() -> ReaderFixtures.read("..#\n..E", arguments.toArray(String[]::new)));
    }

    /** A few bytes can declare a blank image that is within the size limit but too slow to fuzz. */
    private static boolean declaresLargeSize(byte[] input) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(input))) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            long cells = (long) reader.getWidth(0) * reader.getHeight(0);
            reader.dispose();
            return cells > 10_000 && cells <= Grid.MAX_CELLS;
        } catch (IOException | RuntimeException _) {
            return false;
        }
    }

    /** Skips inputs that could reference a file outside the directory. */
    private static void readFile(byte[] input, MapReader format) throws IOException {
        if (new String(input, UTF_8).replace("1/3", "").chars().noneMatch(c -> c == '/' || c == '\\')) {
            Source source = Source.of(Files.write(directory.resolve("input"), input));
            ignoreInvalidInput(
                    format == null
                            ? () -> ReaderFixtures.read(source)
                            : () -> source.input.read(content -> format.read(content, createOptions(Legend.NONE))));
        }
    }

    private static void readAs(MapReader format, byte[] input, Legend legend) {
        ignoreInvalidInput(
                () -> ReaderFixtures.source(input).input.read(content -> format.read(content, createOptions(legend))));
    }

    private static void ignoreInvalidInput(Runnable action) {
        try {
            action.run();
        } catch (InputException | InvalidInputException expected) {
            // The only exception that a reader may throw.
        }
    }

    private static ReadOptions createOptions(Legend legend) {
        return new ReadOptions(
                legend,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                false,
                false,
                List.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }
}
