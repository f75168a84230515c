package dev.wayout.bench;

import dev.wayout.model.Grid;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Wall-clock times of the launcher, compared with an empty Java program. */
final class CliLatencyBenchmark {

    static final class Empty {
        private Empty() {}

        public static void main(String[] args) {}
    }

    private CliLatencyBenchmark() {}

    static void print(String launcher) throws IOException, InterruptedException {
        Path directory = Files.createTempDirectory("wayout-bench");
        try {
            String small = writeMap(directory, "maze:21:1");
            String medium = writeMap(directory, "rooms:3000:1");
            String large = writeMap(directory, "rooms:10000:1");
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            String classes = Empty.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .getPath();
            System.out.printf("%n### Command line%n%n| median run | ms |%n|---|--:|%n");
            row("an empty Java program", 21, java, "-cp", classes, Empty.class.getName());
            row("route, 21 × 21", 21, launcher, "route", small, "--from=1,1", "--exit=19,19");
            row(
                    "read 100 MB of text (10,000 × 10,000), route 1 step",
                    3,
                    launcher,
                    "route",
                    large,
                    "--from=1,1",
                    "--exit=1,2");
            row("survey, 10,000 × 10,000", 3, launcher, "survey", large, "--exit=edge");
            row("survey, 3,000 × 3,000", 3, launcher, "survey", medium, "--exit=edge");
            row(
                    "the same with --picture",
                    3,
                    launcher,
                    "survey",
                    medium,
                    "--exit=edge",
                    "--picture=" + directory.resolve("p.png"));
            row(
                    "the same with --csv (8 million lines)",
                    3,
                    launcher,
                    "survey",
                    medium,
                    "--exit=edge",
                    "--csv=" + directory.resolve("t.csv"));
        } finally {
            try (Stream<Path> files = Files.list(directory)) {
                files.forEach(file -> file.toFile().delete());
            }
            Files.delete(directory);
        }
    }

    private static void row(String name, int runs, String... command) throws IOException, InterruptedException {
        double[] millis = new double[runs];
        for (int run = 0; run < runs; run++) {
            long started = System.nanoTime();
            Process process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            if (process.waitFor() != 0) {
                throw new IllegalStateException(List.of(command) + " failed");
            }
            millis[run] = (System.nanoTime() - started) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf("| %s | %s |%n", name, BenchmarkRunner.round(millis[runs / 2]));
    }

    private static String writeMap(Path directory, String map) throws IOException {
        Grid grid = BenchmarkMaps.load(map);
        Path file = directory.resolve(grid.rows() + ".txt");
        char[] line = new char[grid.cols() + 1];
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int row = 0; row < grid.rows(); row++) {
                for (int col = 0; col < line.length; col++) {
                    line[col] = col == grid.cols() ? '\n' : grid.isOpen(row, col) ? '.' : '#';
                }
                out.write(line);
            }
        }
        return file.toString();
    }
}
