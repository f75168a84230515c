package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.ReaderFixtures.read;
import static java.lang.Double.POSITIVE_INFINITY;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.Arrival;
import dev.wayout.draw.TextPicture;
import dev.wayout.model.Grid;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HazardFilesTest {

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5,,1.5\n7,inf,0",
                "5;;1,5\r\n7;Inf;0\r\n",
                "# t\n5.0e+00 inf 1.5e+00\n7.0e+00 inf 0.0e+00\n",
                "Arrival times; run 2, in s\n5,,1.5\n7,inf,0",
                "Hazard,,\n,,\n5,,1.5\n7,inf,0\n,,\n",
                "```csv\n5,,1.5\n7,inf,0\n```",
                "sep=|\n5||1.5\n7|inf|0",
                "5,,1.5,\n7,inf,0,,\n",
                ";;;\n;5;;1,5\n;7;inf;0",
                "#seconds\n5 inf 1.5\n7 inf 0",
                ",0,1,2\n0,5,,1.5\n1,7,,0"
            })
    void readsTableInEveryTextFormat(String table) throws IOException {
        assertThat(getTimes(read("...\n...", "hazard", writeFile("t.csv", table))))
                .containsExactly(5, POSITIVE_INFINITY, 1.5, 7, POSITIVE_INFINITY, 0);
    }

    @Test
    void readsNpyFormat() throws IOException {
        byte[] header = "{'descr': '<f8', 'fortran_order': True, 'shape': (2, 2), }\n".getBytes(UTF_8);
        ByteBuffer npy = ByteBuffer.allocate(42 + header.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("\u0093NUMPY\1\0".getBytes(ISO_8859_1))
                .putShort((short) header.length)
                .put(header);
        DoubleStream.of(1, 2, 3, POSITIVE_INFINITY).forEach(npy::putDouble);
        assertThat(getTimes(read(
                        "..\n..",
                        "hazard",
                        Files.write(directory.resolve("t.npy"), npy.array()).toString())))
                .containsExactly(1, 3, 2, POSITIVE_INFINITY);
    }

    @ParameterizedTest
    @CsvSource({
        "<f2, 0041, 2.5",
        ">f4, 40200000, 2.5",
        "|i1, fe, -2",
        "|u1, fe, 254",
        "<i2, feff, -2",
        ">u2, fffe, 65534",
        "<u4, feffffff, 4294967294",
        ">u8, 0000000100000000, 4294967296",
        ">u8, ffffffffffffffff, Infinity"
    })
    void readsEveryNumericDtypeAloneOrInAnArchive(String dtype, String hex, double expected) throws IOException {
        byte[] array = encodeNpy(dtype, "(1, 1)", hex);
        for (byte[] file : List.of(array, encodeNpz(array))) {
            assertThat(getTimes(readWithHazard(file))).containsExactly(expected);
        }
    }

    @Test
    void rejectsArrayThatIsNotOneTimeMatrix() {
        byte[] array = encodeNpy("|u1", "(1, 1)", "01");
        assertRejected(() -> readWithHazard(encodeNpz(array, array)), "several arrays", "arr_1.npy");
        assertRejected(() -> readWithHazard(encodeNpy("|b1", "(1, 1)", "01")), "dtype", "b1");
        assertRejected(() -> readWithHazard(encodeNpy("|u1", "(1, 1, 1)", "01")), "(1, 1, 1)", "two dimensions");
        assertRejected(() -> readWithHazard(encodeNpy("<f8", "(1, 1)", "01")), "truncated");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#N/A,9", "#N/A,#N/A", "#DIV/0!,", "#WERT!,", "####,9", "N/A,", "blocked,", "12 s,"})
    void rejectsRowThatStartsWithNonNumericCell(String row) throws IOException {
        Path scenario =
                Path.of(writeFile("s.yaml", "map: ['..']\ncell-size: 1\nhazard: {file: t.csv, origin: [0, 0]}"));
        writeFile("t.csv", row + "\n9,9\n9,9");
        assertRejected(() -> Plan.read(scenario), "line 1", "not a time");
        writeFile("t.csv", "9,9\n" + row + "\n9,9");
        assertRejected(() -> Plan.read(scenario), "line 2", "not a time");
    }

    @Test
    void blankMarginsNeverShiftOrExtendATable() throws IOException {
        Path scenario =
                Path.of(writeFile("s.yaml", "map: ['..']\ncell-size: 1\nhazard: {file: t.csv, origin: [0, 0]}"));
        writeFile("t.csv", "Arrival times,\n,\n1,1");
        assertRejected(() -> Plan.read(scenario), "line 2", "blank row");
        writeFile("t.csv", "1,\n1,");
        assertRejected(() -> Plan.read(scenario), "does not cover", "(0, 1)");
        assertRejected(() -> read("..", "hazard", writeFile("t.csv", ",1,")), "1 x 3", "1 x 2");
    }

    @Test
    void cellHasMinimumOfOverlappingTimes() throws IOException {
        writeFile("t.csv", "9,4,7\n1,1,1");
        String scenario = "map: |\n  ....\ncell-size: 1\nhazard: {file: t.csv, cell-size: 1.5, origin: [-0.5, 0]}";
        assertThat(getTimes(Plan.read(Path.of(writeFile("s.yaml", scenario))))).containsExactly(9, 4, 4, 7);
        assertRejected(
                () -> Plan.read(Path.of(writeFile("s.yaml", scenario.replace("0]", "1]")))),
                "does not cover",
                "(0, 0)");
    }

    @Test
    void rejectsTableWithWrongShape() throws IOException {
        assertRejected(() -> read("...", "hazard", writeFile("t.csv", "1,2")), "1 x 2", "1 x 3");
        assertRejected(() -> read("...", "hazard", writeFile("t.csv", "1,nan,2")), "NaN", "(0, 1)");
        assertRejected(() -> read("...", "hazard", writeFile("t.csv", "1,soon,2")), "line 1", "soon");
        assertRejected(() -> read("...", "hazard", writeFile("t.csv", "1.200;2,5;3")), "1.200", "thousands");
        assertThat(getTimes(read(".#.", "hazard", writeFile("t.csv", "1,nan,2"))))
                .containsExactly(1, POSITIVE_INFINITY, 2);
    }

    @Test
    void simulationMapHasThinWallsButNoLintelsOrSills() throws IOException {
        Plan plan = readSimulation(
                FdsFixtures.createSmv(FdsFixtures.VISIBILITY, "1 1 0 1 0 3", "2 3 0 2 2 3", "3 4 0 2 0 0"));
        assertThat(TextPicture.map(plan.router(), plan.scenario())).containsExactly("....", ".#..");
    }

    @Test
    void hazardTimeIsLastFrameBeforeLimitIsExceeded() throws IOException {
        String smv = FdsFixtures.createSmv(FdsFixtures.VISIBILITY + FdsFixtures.TEMPERATURE);
        assertThat(getTimes(readSimulation(smv))).containsExactly(30, 30, 0, 0, 10, 30, 30, 30);
        assertThat(getTimes(readSimulation(smv, "untenable", "visibility=3,temperature=200")))
                .containsOnly(30);
        assertThat(readSimulation(smv, "untenable", "temperature=80").criteria().get(0))
                .contains("visibility below 10 m", "temperature above 80")
                .doesNotContain("extinction");
    }

    @Test
    void rejectsPartialTemperatureCoverageUnlessDisabled() throws IOException {
        String wider = FdsFixtures.createSmv("")
                .replace(
                        "TRNX\n 0\n 0 0.00000\n 1 1.00000\n 2 2.00000\n 3 3.00000\n 4 4.00000",
                        "TRNX\n 0\n 0 4\n 1 5\n 2 6\n 3 7\n 4 8");
        String smv = FdsFixtures.createSmv("")
                + wider
                + FdsFixtures.VISIBILITY
                + FdsFixtures.VISIBILITY.replace("SLCC     1", "SLCC     2")
                + FdsFixtures.TEMPERATURE;
        assertRejected(() -> readSimulation(smv), "no temperature for (0, 4)", "temperature=off");
        assertThat(readSimulation(smv, "untenable", "temperature=off")
                        .criteria()
                        .get(0))
                .endsWith("Not judged: temperature, toxic gases and radiation.");
        assertRejected(() -> readSimulation(smv, "untenable", "temperature=60"), "does not cover");
    }

    @Test
    void truncatedRunIsReadUpToLastCompleteFrame() throws IOException {
        readSimulation(FdsFixtures.createSmv(FdsFixtures.VISIBILITY));
        byte[] complete = Files.readAllBytes(directory.resolve("vis.sf"));
        Files.write(directory.resolve("vis.sf"), Arrays.copyOf(complete, complete.length - 9));
        assertThat(getTimes(Plan.read(directory.resolve("run.smv")))).containsExactly(20, 20, 20, 20, 10, 20, 20, 20);
    }

    @Test
    void rejectsUnusableRunAndReportsReason() throws IOException {
        assertRejected(
                () -> readSimulation(FdsFixtures.createSmv(FdsFixtures.TEMPERATURE)),
                "no slice of smoke",
                "TEMPERATURE at z = 2");
        assertThat(getTimes(
                        readSimulation(FdsFixtures.createSmv(FdsFixtures.TEMPERATURE), "untenable", "temperature=60")))
                .contains(0, 30);
        assertRejected(
                () -> readSimulation(FdsFixtures.createSmv(FdsFixtures.VISIBILITY), "hazard-height", "0.5"),
                "SOOT VISIBILITY at z = 1.5");
        assertRejected(
                () -> readSimulation(FdsFixtures.createSmv(FdsFixtures.VISIBILITY), "untenable", "extinction=1"),
                "no slice of extinction");
        assertRejected(
                () -> readSimulation(FdsFixtures.createSmv(FdsFixtures.VISIBILITY.replace("vis.sf", "gone.sf"))),
                "gone.sf",
                "no such file");
        assertRejected(
                () -> readSimulation(FdsFixtures.createSmv("").replace(" 3 3.00000\n\nOBST", "OBST")),
                "line",
                "damaged");
        readSimulation(FdsFixtures.createSmv(FdsFixtures.VISIBILITY));
        assertRejected(
                () -> read(".....", "cell-size", "1", "hazard", directory + "/run.smv"), "does not cover", "(0, 4)");
        Files.write(
                directory.resolve("vis.sf"),
                FdsFixtures.createSlice((time, i, j) -> i == 2 && j == 2 ? Float.NaN : 30));
        assertRejected(() -> Plan.read(directory.resolve("run.smv")), "NaN", "(0, 1)");
    }

    /** Both runs have uniform meshes of 0.1 m, so slice values map directly to cells. */
    @ParameterizedTest
    @CsvSource({"room_fire/model.smv, 100, 200", "one_room/supply_exhaust_vents.smv, 40, 30"})
    @EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
    void realRunsMatchReferenceImplementation(String name, int rows, int cols) throws IOException {
        Path smv = Path.of(System.getProperty("wayout.data"), "fds", name);
        List<String> lines =
                Files.readAllLines(smv, ISO_8859_1).stream().map(String::strip).toList();
        List<String[]> extents = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).equals("PDIM"))
                .mapToObj(i -> lines.get(i + 1).split(" +", -1))
                .toList();
        double[] expected = new double[rows * cols];
        Arrays.fill(expected, POSITIVE_INFINITY);
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).startsWith("SLC")) {
                String[] extent = extents.get(Integer.parseInt(lines.get(i).split(" +", -1)[1]) - 1);
                int originIndex = (rows - 1 - (int) (10 * Double.parseDouble(extent[2]))) * cols
                        + (int) (10 * Double.parseDouble(extent[0]));
                readSliceNaively(
                        smv.resolveSibling(lines.get(i + 1)),
                        lines.get(i + 2),
                        lines.get(i).startsWith("SLCC"),
                        expected,
                        originIndex,
                        cols);
            }
        }
        Plan plan = Plan.read(smv);
        Grid grid = plan.router().grid();
        Arrays.setAll(expected, cell -> grid.isOpen(cell / cols, cell % cols) ? expected[cell] : POSITIVE_INFINITY);
        assertThat(grid.openCount()).isBetween(rows * cols * 9 / 10, rows * cols - 16);
        assertThat(Arrays.stream(expected).distinct().count()).isGreaterThan(5);
        assertThat(Arrays.equals(getTimes(plan), expected)).isTrue();
    }

    private static void readSliceNaively(
            Path path, String quantity, boolean isCellCentred, double[] hazardTimes, int originIndex, int cols)
            throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(path)).order(ByteOrder.LITTLE_ENDIAN);
        int nodeCountX = file.getInt(122) + 1;
        int nodeCountY = file.getInt(130) + 1;
        int frameSize = 20 + 4 * nodeCountX * nodeCountY;
        boolean isHorizontal = file.getInt(134) == file.getInt(138);
        for (int node = 0; isHorizontal && node < nodeCountX * nodeCountY; node++) {
            double time = 0;
            for (int offset = 146; offset + frameSize <= file.limit(); offset += frameSize) {
                float value = file.getFloat(offset + 16 + 4 * node);
                if (quantity.contains("VISIBILITY")
                        ? value < 10
                        : value > (quantity.equals("TEMPERATURE") ? 60 : 0.3)) {
                    break;
                }
                time = file.getFloat(offset + 4);
            }
            for (int x = node % nodeCountX - 1; x <= node % nodeCountX - (isCellCentred ? 1 : 0); x++) {
                for (int y = node / nodeCountX - 1; y <= node / nodeCountX - (isCellCentred ? 1 : 0); y++) {
                    if (x >= 0 && y >= 0 && x < nodeCountX - 1 && y < nodeCountY - 1) {
                        hazardTimes[originIndex - y * cols + x] =
                                Math.min(hazardTimes[originIndex - y * cols + x], time);
                    }
                }
            }
        }
    }

    /** Smoke reaches the lower left cell at 20 s, and heat the node at (3, 2) at 10 s. */
    private Plan readSimulation(String smv, String... options) throws IOException {
        Files.write(
                directory.resolve("vis.sf"),
                FdsFixtures.createSlice((time, i, j) -> i == 1 && j == 1 && time == 20 ? 5 : 30));
        Files.write(
                directory.resolve("temp.sf"),
                FdsFixtures.createSlice((time, i, j) -> i == 3 && j == 2 && time >= 10 ? 100 : 20));
        return read(Source.of(Path.of(writeFile("run.smv", smv))), options);
    }

    private Plan readWithHazard(byte[] file) throws IOException {
        return read(".", "hazard", Files.write(directory.resolve("t"), file).toString());
    }

    private static byte[] encodeNpy(String dtype, String shape, String hex) {
        String header = "{'descr': '%s', 'fortran_order': False, 'shape': %s, }\n".formatted(dtype, shape);
        String data = new String(HexFormat.of().parseHex(hex), ISO_8859_1);
        return ("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header + data).getBytes(ISO_8859_1);
    }

    private static byte[] encodeNpz(byte[]... arrays) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream archive = new ZipOutputStream(bytes)) {
            for (int index = 0; index < arrays.length; index++) {
                archive.putNextEntry(new ZipEntry("arr_" + index + ".npy"));
                archive.write(arrays[index]);
            }
        }
        return bytes.toByteArray();
    }

    private String writeFile(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text).toString();
    }

    private static double[] getTimes(Plan plan) {
        Grid grid = plan.router().grid();
        Arrival arrival = plan.router().arrival(plan.scenario());
        return IntStream.range(0, grid.rows() * grid.cols())
                .mapToDouble(cell -> arrival.time(cell / grid.cols(), cell % grid.cols()))
                .toArray();
    }
}
