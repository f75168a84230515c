package dev.wayout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the code blocks of the README and the manual. A last line of "..." matches any remaining output. */
class DocumentationExamplesTest {

    private static final Pattern BLOCK =
            Pattern.compile("(?s)```(console|java|yaml)\n(.*?)```(?:\\s*```text\n(.*?)```)?");
    private static final Pattern COMMAND =
            Pattern.compile("(?m)^\\$ (?:printf '(.*?)' \\| )?(?:\\./)?wayout (.*)\n((?:(?!\\$ ).*\n)*)");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    @TempDir
    Path directory;

    @TestFactory
    List<DynamicTest> examplesProduceDocumentedOutput() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            for (Path page : Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
                    .toList()) {
                String text = page.toString().endsWith(".md") ? Files.readString(page) : "";
                BLOCK.matcher(text)
                        .results()
                        .forEach(block -> tests.add(dynamicTest(page + " at " + block.start(), () -> check(block))));
            }
        }
        assertThat(tests).hasSizeGreaterThan(20);
        return tests;
    }

    private static String chooseCommand(String scenario) {
        return scenario.contains("runs:") ? "evacuate" : scenario.contains("rules:") ? "survey" : "route";
    }

    private void check(MatchResult block) throws IOException, InterruptedException {
        switch (block.group(1)) {
            case "yaml" ->
                assertThat(CliResult.runWayout(block.group(2), chooseCommand(block.group(2)), "-")
                                .status())
                        .isZero();
            case "java" -> assertThat(runJava(block.group(2))).isEqualTo(block.group(3));
            default -> {
                assertThat(COMMAND.matcher(block.group(2)).replaceAll("")).isEmpty();
                for (MatchResult command :
                        COMMAND.matcher(block.group(2)).results().toList()) {
                    checkCommand(command);
                }
            }
        }
    }

    private void checkCommand(MatchResult command) throws IOException {
        List<String> args = new ArrayList<>();
        WORD.matcher(command.group(2)).results().forEach(word -> args.add(word.group(word.group(1) != null ? 1 : 2)));
        int picture = args.indexOf("--picture") + 1;
        File drawn = directory.resolve("drawn.png").toFile();
        int report = args.indexOf("--report") + 1;
        if (report > 0) {
            args.set(report, directory.resolve("report.html").toString());
        }
        String shown = picture > 0 ? args.set(picture, drawn.toString()) : null;
        CliResult run = CliResult.runWayout(
                command.group(1) == null ? "" : command.group(1).replace("\\n", "\n"), args.toArray(String[]::new));
        String expected = command.group(3);
        // A line of three dots stands for any text.
        String pattern = Stream.of(expected.split("(?m)^\\.\\.\\.\\n", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("(?s:.*)"));
        assertThat(run.out() + run.err()).matches(pattern);
        if (shown != null && shown.startsWith("docs/")) {
            assertImagesMatch(ImageIO.read(drawn), ImageIO.read(new File(shown)));
        }
    }

    /** Antialiasing may differ slightly between Java versions. */
    private static void assertImagesMatch(BufferedImage drawn, BufferedImage shown) {
        assertThat(List.of(drawn.getWidth(), drawn.getHeight()))
                .isEqualTo(List.of(shown.getWidth(), shown.getHeight()));
        int different = 0;
        for (int y = 0; y < drawn.getHeight(); y++) {
            for (int x = 0; x < drawn.getWidth(); x++) {
                different += Math.abs((drawn.getRGB(x, y) & 255) - (shown.getRGB(x, y) & 255)) > 40 ? 1 : 0;
            }
        }
        assertThat(different).isLessThan(20);
    }

    private String runJava(String code) throws IOException, InterruptedException {
        Path source = Files.writeString(
                directory.resolve("Example.java"), code.contains("class Example") ? code : """
            import dev.wayout.*; import dev.wayout.model.*; import dev.wayout.puzzles.*;
            import dev.wayout.read.*; import dev.wayout.draw.*;
            import java.awt.image.*; import java.nio.file.*; import java.util.*;
            public class Example { public static void main(String[] args) { %s } }
            """.formatted(code));
        String classes = System.getProperty("java.class.path") + File.pathSeparator + directory;
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-proc:none", "-cp", classes, source.toString()))
                .isZero();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-Djava.awt.headless=true", "-cp", classes, "Example").start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isZero();
        return out.replace(System.lineSeparator(), "\n");
    }
}
