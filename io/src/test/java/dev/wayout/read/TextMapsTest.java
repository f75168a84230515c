package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.ReaderFixtures.formatMap;
import static dev.wayout.read.ReaderFixtures.read;
import static dev.wayout.read.ReaderFixtures.source;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.model.Exit;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextMapsTest {

    private static final String MAP = "####/#S.E/#.*#";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "####\n#S.E\n#.*#",
                "++++\n+T.B\n+.A+\n",
                "####\n#s.e\n#.a#\n",
                "\uFEFF####\r\n#S.E\r\n#.*#\r\n",
                "####\r#S.E\r#.*#\r",
                "\n\n  ####  \n  #S.E\t\n  #.*#\n\n \n",
                "Level 1\n=======\n\n####\n#S.E\n#.*#\n\nS is the start.\n",
                "# First floor\n####\n#S.E\n#.*#\n",
                "```\n####\n#S.E\n#.*#\n```\n",
                "# # # #\n# S . E\n# . * #\n",
                "Floor 2\n # # # #\n # S . E\n # . * # \n",
                "####\n#S E\n# *#\n",
                "# # # #\n# S   E\n#   * #\n",
                "Office,,,\n,,,\n#,#,#,#\n#,S,,E\n#,,*,#\n",
                "#,#,#,#\n#,S,.,E\n#,.,*,#\n",
                "sep=;\n#;#;#;#\n#;S;;E\n#;;*;#\n",
                "#\t#\t#\t#\n#\tS\t.\tE\n#\t.\t*\t#\n",
                "My plan,,,,,\n,,,,,\n,#,#,#,#,\n,#, S ,\".\",E,\n \n,#,.,*,#,\n,,,,,\n",
                "```csv\n#,#,#,#\n#,S,.,E\n#,.,*,#\n```\n",
                "[[\"#\",\"#\",\"#\",\"#\"],[\"#\",\"S\",\".\",\"E\"],[\"#\",\".\",\"*\",\"#\"]]",
                ">>> maze = [['#','#','#','#'],\n... ['#','S','.','E'],  # the way out\n... ['#','.','*','#'],]",
                "[\n \"####\",\n \"#S.E\",\n \"#.*#\"\n]",
                "map: |\n  ####\n  #S.E\n  #.*#\n"
            })
    void readsSameMapFromEveryTextFormat(String text) {
        assertThat(formatMap(read(text))).isEqualTo(MAP);
    }

    @Test
    void readsUtf16AndRejectsInvalidEncoding() {
        assertThat(formatMap(read(source("\uFEFF####\n#S.E\n#.*#".getBytes(UTF_16LE)))))
                .isEqualTo(MAP);
        assertRejected(() -> read(source("...\nS.é".getBytes(ISO_8859_1))), "line 2", "UTF-8");
        assertRejected(
                () -> read(source("map: |\n  S.\nexits: [{at: [0, 1], name: Café}]".getBytes(ISO_8859_1))),
                "line 3",
                "UTF-8");
        assertThat(formatMap(read(source("# é\nmap: |\n  Étage 2\n\n  S.E".getBytes(ISO_8859_1)))))
                .isEqualTo("S.E");
        assertRejected(() -> read(source(new byte[] {1, 0, 2, 3})), "neither UTF-8 text");
    }

    @Test
    void legendMapsAnySymbolToCellType() {
        assertThat(formatMap(read("██\uD83D\uDD25\n@⬜\uFE0F=", "legend", "█=wall,🔥=threat,@=start,⬜=floor,==exit")))
                .isEqualTo("##*/S.E");
        assertThat(formatMap(read("S,+#E", "legend", ",=2.5, +=floor"))).isEqualTo("S~.#E");
        assertThat(formatMap(read("wall,me,door\n10,,wall", "legend", "wall=wall,me=start,door=exit,10=10")))
                .isEqualTo("#SE/~.#");
        assertThat(formatMap(read("1 0 10\nS 0 1", "legend", "0=floor,1=wall,10=exit")))
                .isEqualTo("#.E/S.#");
    }

    @Test
    void padsTrimmedRowsOnlyWhereASpaceIsFloor() {
        assertThat(formatMap(read("####\n#S\n# E#"))).isEqualTo("####/#S../#.E#");
        assertThat(formatMap(read(" S. \n .E ", "legend", "space=floor"))).isEqualTo(".S../..E.");
        assertThat(formatMap(read(",,\n,S,\n,#,E"))).isEqualTo(".../.S./.#E");
        assertThat(formatMap(read("S\t\t\n\t#\t\n\t\tE"))).isEqualTo("S../.#./..E");
        assertThat(formatMap(read("S#E\n # \n#  \n   \n"))).isEqualTo("S#E/.#./#../...");
        assertThat(formatMap(read("S#E\n # \n   \n"))).isEqualTo("S#E/.#./...");
        assertRejected(() -> read("\n####\n#S.\n#.E#"), "in, line 3", "3 cells", "have 4");
        assertRejected(() -> read("#S.E\n\n#..#"), "line 2");
        assertRejected(() -> read("#S. E\n#...#"), "\"space=?\"");
    }

    @Test
    void rejectsUnknownSymbols() {
        assertRejected(() -> read("S.0\nF@E"), "line 1", "\"0\", \"F\", \"@\"", "--legend \"0=?,F=?,@=?\"");
        assertRejected(() -> read("#+#\nS.E"), "door", "\"+=?\"");
        assertRejected(() -> read("S$E"), "\"U+0024=?\"");
        assertThat(formatMap(read("S$E", "legend", "'U+0024=floor'"))).isEqualTo("S.E");
        assertRejected(() -> read("S.e"), "\"e\"");
        assertRejected(() -> read("..e"), "\"e\"");
        assertRejected(() -> read("XYZ\nS.E\n..."), "\"X\"");
        assertRejected(() -> read("S,,E\n,,\n,Fire,"), "line 3", "\"Fire\"");
        assertRejected(() -> read("Exit,,\n,,\nS,,"), "\"Exit\"");
        assertRejected(() -> read("#####\nS   E\n  AF"), "\"F\"");
        assertRejected(() -> read("map:\n  - ###\n  - S.E"), "line 2", "quotes");
        assertRejected(() -> read("S.E", "legend", "x=lava"), "--legend", "lava");
        assertRejected(() -> read("S.E", "legend", "x=0.5"), "0.5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "array([[0, 0, 0],\n       [1, 1, 0]])",
                ">>> a\narray([[0., 0., 0.],\n       [1., 1., 0.]], dtype=float32)",
                "import numpy as np\ngrid = np.array([[0, 0, 0], [1, 1, 0]])",
                "[[0. 0. 0.]\n [1. 1. 0.]]",
                "[[False False False]\n [ True  True False]]",
                "[['0' '0' '0']\n ['1' '1' '0']]",
                "((0, 0, 0), (1, 1, 0))",
                "[0, 0, 0]\n[1, 1, 0]\n",
                "[[np.int64(0), np.int64(0), np.int64(0)], [np.True_, np.True_, np.False_]]",
                "   0  1  2\n0  0  0  0\n1  1  1  0",
                "2 3\n0 0 0\n1 1 0",
                "[(0, 0, 0), (1, 1, 0)]",
                "{{0, 0, 0}, {1, 1, 0}}",
                "private static final int[][] MAZE = new int[][] {\n  {0, 0, 0}, // top\n  {1, 1, 0},\n};",
                "int maze[2][3] = {{0, 0, 0}, {1, 1, 0}};",
                "String[] rows = {\"000\", \"110\"};",
                "False False False\nTrue True False",
                "FALSE,FALSE,FALSE\nTRUE,TRUE,FALSE",
                "0,0;0,0;0,0\n1,0;1,0;0,0",
                "0,0\t0,0\t0,0\n1,0\t1,0\t0,0",
                "0,1,2\n0,0,0\n1,1,0",
                "\t0\t1\t2\n0\t0\t0\t0\n1\t1\t1\t0",
                "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,0,0\n\"2\",1,1,0",
                "V1,V2,V3\n0,0,0\n1,1,0"
            })
    void readsNumbersInEveryPrintedFormat(String text) {
        assertThat(formatMap(read(text, "legend", "0=floor,1=wall", "from", "0,0")))
                .isEqualTo("S../##.");
    }

    @Test
    void indexSequenceWithMarkerIsPartOfMap() {
        assertThat(formatMap(read("0,1,2\n0,1,0", "legend", "0=floor,1=wall,2=threat", "from", "1,0")))
                .isEqualTo(".#*/S#.");
        assertThat(formatMap(read("0,0\n1,0\n2,0\n3,0", "legend", "0=floor,1=wall,2=start,3=exit")))
                .isEqualTo("../#./S./E.");
    }

    @Test
    void readsStartAndDestinationArgumentsAsMarkers() {
        assertThat(formatMap(
                        read("maze = [[0,0],[1,0]], start = [0,0], destination = [1,1]", "legend", "0=floor,1=wall")))
                .isEqualTo("S./#E");
    }

    @Test
    void rejectsAmbiguousInput() {
        assertRejected(() -> read("[[0 0]\n [0 0]\n ...\n [0 0]]", "legend", "0=floor"), "has an ellipsis");
        assertRejected(() -> read("[[0, 0]]\n[[0, 0]]", "legend", "0=floor"), "unexpected text after");
        assertRejected(() -> read("1,000;1\n1;1", "legend", "1=floor"), "\"1,000\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<?xml version=\"1.0\"?>/<ifcXML> | ifcXML",
                "<?xml version=\"1.0\"?>/<map version=\"1.10\"> | Tiled",
                "{ \"compressionlevel\":-1,/ \"height\":2 | Tiled",
                "<?xml version=\"1.0\"?>/<building> | XML"
            })
    void reportsUnsupportedFormatByName(String start, String name) {
        assertRejected(() -> read(start.replace('/', '\n')), name, "export");
    }

    @ParameterizedTest
    @CsvSource({"'  0/SECTION/  2/HEADER'", "999/made by hand/0/SECTION/2"})
    void startOfADxfIsRejectedAsTruncated(String start) {
        assertRejected(() -> read(start.replace('/', '\n')), "truncated", "export");
    }

    @Test
    void adjacentExitMarkersFormOneExit() {
        assertThat(read("EE..E\nS.E..", "exit", "E2=1,1", "exit", "1,3")
                        .scenario()
                        .exits())
                .extracting(Exit::name)
                .containsExactly("E1", "E3", "E2", "E4");
    }

    @Test
    void rejectsMalformedFiles() {
        assertRejected(() -> read(""), "empty");
        assertRejected(() -> read("\n \n"), "no map");
        assertRejected(() -> read("S.S.E"), "(0, 0) and (0, 2)");
        assertRejected(() -> read("[[\"S\", \".\"],\n[\".\""), "line 2", "unexpected end");
        assertRejected(() -> read("[[[[[[]]]]]]"), "list of rows");
        assertRejected(() -> read("S,.,E\n.,\".,."), "CSV");
    }

    @Test
    void readsMovingAiMapsByTheirHeader() {
        assertThat(formatMap(read("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.", "from", "0,0")))
                .isEqualTo("S..#/###.");
        assertRejected(() -> read("type octile\nheight 3\nwidth 2\nmap\n..\n.."), "2 rows", "says 3");
        assertRejected(() -> read("type octile\nheight 99999\nwidth 99999\nmap\n.."), "99999 x 99999", "limit");
        assertRejected(() -> read("type hex\nheight 1\nwidth 1\nmap\n."), "hex");
    }

    @Test
    void readsBoothTableFromJsonOrPython() {
        assertThat(PuzzleFiles.booths(
                        source(">>> connections = {\n...  'B1': 'It\\'s left.',\n... \"B2\": \"x\",\n... }")))
                .isEqualTo(Map.of("B1", "It's left.", "B2", "x"));
        assertRejected(() -> PuzzleFiles.booths(source("{\"B1\": \"a\",\n\"B1\": \"b\"}")), "line 2", "two booths");
    }
}
