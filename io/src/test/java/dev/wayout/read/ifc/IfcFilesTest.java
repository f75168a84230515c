package dev.wayout.read.ifc;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayout.read.InputException;
import dev.wayout.report.Answer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class IfcFilesTest {
    private static final String MODEL = new TestBuilding().addRoof(3).model.toText();

    static Stream<byte[]> listVariants() throws IOException {
        return Stream.of(
                ("\uFEFF" + MODEL.replace("\n", "\r\n")).getBytes(UTF_8),
                MODEL.getBytes(UTF_16),
                MODEL.replace("\n", "").strip().getBytes(UTF_8),
                MODEL.replace(",", " ,\n /* it's; a comment */ ")
                        .replace("=", " = ")
                        .getBytes(UTF_8),
                MODEL.replace("IFCWALL", "IfcWallStandardCase")
                        .replace("'IFC4'", "'IFC2X3'")
                        .getBytes(UTF_8),
                MODEL.replace("'IFC4'", "'IFC4X3_ADD2'")
                        .replace("#", "#900000000000")
                        .getBytes(UTF_8),
                compress(MODEL.getBytes(UTF_8), "models/House.IFC", "__MACOSX/._House.ifc", "notes.txt"));
    }

    @ParameterizedTest
    @MethodSource("listVariants")
    void variantsGiveTheSameGrid(byte[] variant) {
        assertThat(IfcWriter.read(variant).router().grid())
                .isEqualTo(IfcWriter.read(MODEL.getBytes(UTF_8)).router().grid());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            (?s)IFCWALL.*                       | IFCWA                    | is truncated
            (?s)Ground south.*                  | Gro                      | is truncated
            END-ISO-10303-21;                   | ""                       | is truncated
            'IFC4'                              | 'IFC9'                   | schema "IFC9" is not read
            'IFC4'                              | 'AUTOMOTIVE_DESIGN'      | is not read
            (?m)^#\\d+=IFCEXTRUDEDAREASOLID.*   | ""                       | which is not in the file
            (?m)^#\\d+=IFCWALL.*                | ""                       | which is not in the file
            (#\\d+)=IFCLOCALPLACEMENT\\(\\$     | $1=IFCLOCALPLACEMENT($1  | circular reference
            (#\\d+)=IFCEXTRUDEDAREASOLID.*      | $1=IFCCSGSOLID($1);      | circular reference
            DATA;                               | DATA; #1=IFCWALL();      | #1 is defined twice
            (#\\d+=IFCWALL\\()                  | $1,                      | expected a parameter
            LENGTHUNIT                          | AREAUNIT                 | no IfcProject with a length unit
            \\$,.METRE.                         | .KILO.,.METRE.           | check its length unit
            IFCBUILDINGSTOREY                   | IFCFACILITYPART          | no IfcBuildingStorey
            """)
    void damagedFileIsRejectedWithItsCause(String pattern, String replacement, String expected) {
        String damaged = MODEL.replaceFirst(pattern, replacement);
        assertThat(damaged).isNotEqualTo(MODEL);
        assertRejected(damaged.getBytes(UTF_8), expected);
    }

    @Test
    void elementThatIsAPartOfItselfIsRejected() {
        TestBuilding building = new TestBuilding();
        building.model.addParts(building.ground.west(), building.ground.east());
        building.model.addParts(building.ground.east(), building.ground.west());
        assertRejected(building.model.toText().getBytes(UTF_8), "is a part of itself");
    }

    @Test
    void unusableArchivesAreRejected() throws IOException {
        byte[] archive = compress(MODEL.getBytes(UTF_8), "a.ifc");
        assertRejected(Arrays.copyOf(archive, archive.length / 2), "truncated");
        assertRejected(
                compress(MODEL.getBytes(UTF_8), "a.ifc", "b.ifc"), "must hold one .ifc file, but holds a.ifc, b.ifc");
        assertRejected(compress(new byte[1 << 26], "a.ifc"), "expands to over 100 times");
    }

    @ParameterizedTest
    @CsvSource({
        "60, 'IFCBOOLEANRESULT(.UNION.,%1$s,%1$s)', over the limit",
        "100000, 'IFCCSGSOLID(%s)', nested too deeply"
    })
    void shapeThatExpandsWithoutEndIsRejected(int depth, String format, String expected) {
        IfcWriter model = new TestBuilding().model;
        String item = model.addBox(4, 2, 0, 6, 4, 2);
        for (int level = 0; level < depth; level++) {
            item = model.add(format, item);
        }
        model.addElement("IFCCOLUMN", "Column", item);
        assertRejected(model.toText().getBytes(UTF_8), expected);
    }

    /** Replaces tokens of the example with others from it, which keeps most files parseable. */
    @Test
    void mutatedModelIsReadOrRejected() {
        String text = ExampleModelTest.createModel().toText();
        List<MatchResult> tokens = Pattern.compile("#\\d+(?!\\d*=)|-?\\d+\\.\\d*|\\$|IFC[A-Z23]+|\\.[A-Z]+\\.")
                .matcher(text)
                .results()
                .toList();
        List<String> extremes =
                List.of("0.", "-1.", "1.E12", "1.E308", "1.E-300", "-1.#IND", "()", "$", "'x'", "(#1,#1)");
        int readCount = 0;
        int runCount = 60 * Integer.getInteger("wayout.seeds", 1);
        for (int seed = 0; seed < runCount; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            StringBuilder mutated = new StringBuilder(text);
            for (int index : random.ints(1 + seed % 4, 0, tokens.size())
                    .distinct()
                    .boxed()
                    .sorted(Comparator.reverseOrder())
                    .toList()) {
                mutated.replace(
                        tokens.get(index).start(),
                        tokens.get(index).end(),
                        random.nextBoolean()
                                ? extremes.get(random.nextInt(extremes.size()))
                                : tokens.get(random.nextInt(tokens.size())).group());
            }
            try {
                assertThat(Answer.survey(IfcWriter.read(mutated.toString().getBytes(UTF_8), "cell-size", "0.15"))
                                .lines(false))
                        .isNotEmpty();
                readCount++;
            } catch (InputException expected) {
                assertThat(expected).hasMessageStartingWith("model.ifc");
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(readCount).isBetween(runCount / 5, runCount - 1);
    }

    private static void assertRejected(byte[] bytes, String expected) {
        assertThatThrownBy(() -> IfcWriter.read(bytes))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(expected);
    }

    private static byte[] compress(byte[] content, String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream archive = new ZipOutputStream(bytes)) {
            for (String name : names) {
                archive.putNextEntry(new ZipEntry(name));
                archive.write(content);
            }
        }
        return bytes.toByteArray();
    }
}
