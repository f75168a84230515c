package dev.wayout.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import dev.wayout.report.Answer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Times {@code evacuate} on test 9 of IMO MSC.1/Circ.1533 and on a tower, each also at ten times the size. */
final class EvacuationBenchmark {
    private EvacuationBenchmark() {}

    static void print(String launcher) throws IOException, InterruptedException {
        System.out.printf("%n### Evacuation%n%n| Case | ms | Peak heap, MiB | Command line, s |%n|---|--:|--:|--:|%n");
        printRow("IMO 9: 1,000 people", createHall(1), 30, launcher);
        printRow("10,000 people in a hall ten times as long", createHall(10), 10, launcher);
        printRow("5,000 people on 5 floors", createTower(5, 1), 5, launcher);
        printRow("50,000 people on 50 floors", createTower(50, 1), 3, launcher);
        printRow("500,000 people on 50 floors ten times as long", createTower(50, 10), 1, launcher);
    }

    /** The time includes the second run, with the worst opening widened. */
    private static void printRow(String name, String scenario, int roundCount, String launcher)
            throws IOException, InterruptedException {
        Plan plan = Plan.read(
                Source.of(new ByteArrayInputStream(scenario.getBytes(UTF_8)), "scenario.yaml"), new Settings());
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .toList();
        ManagementFactory.getMemoryMXBean().gc();
        pools.forEach(MemoryPoolMXBean::resetPeakUsage);
        long minNanos = Long.MAX_VALUE;
        for (int round = 0; round < roundCount; round++) {
            long started = System.nanoTime();
            Answer.evacuate(plan).lines(false);
            minNanos = Math.min(minNanos, System.nanoTime() - started);
        }
        double peak =
                pools.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum() / 0x1p20;
        BenchmarkRunner.printRow(
                name, new double[] {minNanos / 1e6, peak}, BenchmarkRunner.round(timeCommand(launcher, scenario)));
    }

    private static double timeCommand(String launcher, String scenario) throws IOException, InterruptedException {
        Path file = Files.writeString(Files.createTempFile("evacuation", ".yaml"), scenario);
        long started = System.nanoTime();
        int status = new ProcessBuilder(launcher, "evacuate", file.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        double seconds = (System.nanoTime() - started) / 1e9;
        Files.delete(file);
        if (status != 0) {
            throw new IllegalStateException(launcher + " evacuate ended with status " + status);
        }
        return seconds;
    }

    /** A hall of 30 × 20 m for each of {@code lengthFactor}, with an exit of 1 m every 15 m of its long walls. */
    private static String createHall(int lengthFactor) {
        String map = drawMap(202, 300 * lengthFactor + 2, (row, col) -> {
            boolean isWall = row % 201 == 0;
            return col % (300 * lengthFactor + 1) == 0
                    ? '#'
                    : !isWall ? '.' : col % 150 > 70 && col % 150 <= 80 ? 'E' : '#';
        });
        return "cell-size: 0.1\noccupants: " + 1000 * lengthFactor + "\nmap: |\n" + map;
    }

    /** Floors of 60 × 30 m for each of {@code lengthFactor}, with rows of offices and a stair every 30 m. */
    private static String createTower(int floorCount, int lengthFactor) throws IOException {
        int cols = 240 * lengthFactor + 1;
        Path map = Files.createTempFile("floor", ".txt");
        map.toFile().deleteOnExit();
        Files.writeString(
                map,
                drawMap(121, cols, (row, col) -> {
                            boolean isPartition = (row == 55 || row == 65)
                                    ? col % 24 < 4 || col % 24 >= 8
                                    : col % 24 == 0 && Math.abs(row - 60) > 5;
                            return row % 120 == 0 || col % (cols - 1) == 0 || isPartition ? '#' : '.';
                        })
                        .indent(-2));
        StringBuilder floors = new StringBuilder("floors:\n");
        StringBuilder exits = new StringBuilder("exits:\n");
        StringBuilder links = new StringBuilder("links:\n");
        for (int floor = 0; floor < floorCount; floor++) {
            floors.append("  F%d: '%s'\n".formatted(floor, map));
            for (int col = 60; col < cols; col += 120) {
                (floor == 0 ? exits : links)
                        .append(
                                floor == 0
                                        ? "  - {at: [F0, 64, %d], clear-width: 2}\n".formatted(col)
                                        : "  - {name: S%d, from: [F%d, 57, %d], to: [F%d, 57, %d], length: 9, clear-width: 1.5}\n"
                                                .formatted(col, floor, col, floor - 1, col + 4));
            }
        }
        return "cell-size: 0.25\noccupants: " + 1000 * floorCount * lengthFactor + "\n" + floors + exits + links;
    }

    private static String drawMap(int rows, int cols, IntBinaryOperator symbols) {
        StringBuilder map = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            map.append("  ");
            for (int col = 0; col < cols; col++) {
                map.append((char) symbols.applyAsInt(row, col));
            }
            map.append('\n');
        }
        return map.toString();
    }
}
