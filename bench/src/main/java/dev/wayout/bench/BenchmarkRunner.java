package dev.wayout.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Checks that the solvers agree, times them with JMH, and prints Markdown tables. */
public final class BenchmarkRunner {

    /** Used if the {@code --maps} directory has all of them; otherwise every map in it is. */
    private static final List<String> STANDARD_MAPS =
            List.of("Berlin_0_1024", "TheFrozenSea", "brc202d", "maze512-1-0", "random512-20-0", "16room_000");

    private BenchmarkRunner() {}

    public static void main(String[] args) throws IOException, RunnerException, InterruptedException {
        List<String> options = List.of(args);
        List<String> maps = maps(options);
        Pattern only = Pattern.compile(getOption(options, "--only", ""));
        System.out.printf(
                "%s %s, %d cores%n",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                Runtime.getRuntime().availableProcessors());
        for (Workload workload : Workloads.ALL) {
            if (only.matcher(workload.name()).find()) {
                printTable(workload, workload.maps().isEmpty() ? maps : workload.maps());
            }
        }
        if (only.matcher("Game: stalls").find()) {
            StallAndSurvivalBenchmark.printStalls(List.of("city:1024:1", "noise:1024:1", "rooms:2048:1"));
        }
        if (only.matcher("Game: turns alive").find()) {
            StallAndSurvivalBenchmark.printSurvival(List.of("city:64:1", "rooms:64:1", "noise:64:1"));
        }
        if (only.matcher("Preparation and memory").find()) {
            PreprocessingBenchmark.print(maps);
        }
        if (only.matcher("Growth").find()) {
            ScalingBenchmark.print();
        }
        if (only.matcher("Egress rules").find()) {
            EgressRulesBenchmark.print(
                    Stream.of(getOption(options, "--plans", "").split(","))
                            .filter(name -> !name.isEmpty())
                            .map(Path::of)
                            .toList());
        }
        if (only.matcher("Evacuation").find()) {
            EvacuationBenchmark.print(System.getProperty("wayout.launcher", "wayout"));
        }
        if (only.matcher("Command line").find()) {
            CliLatencyBenchmark.print(System.getProperty("wayout.launcher", "wayout"));
        }
    }

    private static void printTable(Workload workload, List<String> maps) throws RunnerException {
        maps.forEach(map -> workload.checkAgreement(BenchmarkMaps.load(map), 16));
        printHeading(workload.name(), "µs a query", maps, "× first row | most KiB allocated");
        double[][] times = new double[workload.namedSolvers().size()][maps.size()];
        double[] allocatedKibibytes = new double[times.length];
        // Solvers alternate on each map, so that machine noise affects them equally.
        for (int map = 0; map < maps.size(); map++) {
            for (int solverIndex = 0; solverIndex < times.length; solverIndex++) {
                RunResult result = measure(workload, solverIndex, maps.get(map));
                times[solverIndex][map] =
                        result.getPrimaryResult().getStatistics().getPercentile(50) / workload.queryCount();
                double bytes = Objects.requireNonNull(
                                result.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore();
                allocatedKibibytes[solverIndex] =
                        Math.max(allocatedKibibytes[solverIndex], bytes / workload.queryCount() / 1024);
            }
        }
        for (int solverIndex = 0; solverIndex < times.length; solverIndex++) {
            double ratio = geometricMean(times[solverIndex]) / geometricMean(times[0]);
            printRow(
                    workload.namedSolvers().get(solverIndex).name(),
                    times[solverIndex],
                    "**" + round(ratio) + "** | " + round(allocatedKibibytes[solverIndex]));
        }
    }

    /** Runs five measurement iterations in a forked JVM. */
    private static RunResult measure(Workload workload, int solverIndex, String map) throws RunnerException {
        Workload.NamedSolver chosen = workload.namedSolvers().get(solverIndex);
        Options options = new OptionsBuilder()
                .include(SolverBenchmark.class.getName())
                .param("workloadIndex", Integer.toString(Workloads.ALL.indexOf(workload)))
                .param("solverIndex", Integer.toString(solverIndex))
                .param("map", map)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .threads(chosen.threads())
                .forks(1)
                .addProfiler(GCProfiler.class)
                .jvmArgs("-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch", "--sun-misc-unsafe-memory-access=allow")
                .warmupIterations(1)
                // With every core busy, the compiler takes longer to catch up.
                .warmupTime(TimeValue.milliseconds(chosen.threads() == 1 ? 1500 : 4500))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(200))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        return new Runner(options).runSingle();
    }

    static void printHeading(String title, String unit, List<String> maps, String last) {
        List<String> names = maps.stream().map(BenchmarkMaps::shortName).toList();
        System.out.printf("%n### %s%n%n| %s | %s | %s |%n", title, unit, String.join(" | ", names), last);
        System.out.println("|---|" + "--:|".repeat(maps.size() + last.split("\\|", -1).length));
    }

    static void printRow(String name, double[] values, String last) {
        List<String> cells =
                Arrays.stream(values).mapToObj(BenchmarkRunner::round).toList();
        System.out.printf("| %s | %s | %s |%n", name, String.join(" | ", cells), last);
    }

    static String round(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(2))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static double geometricMean(double[] values) {
        return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
    }

    private static List<String> maps(List<String> options) throws IOException {
        String directory = getOption(options, "--maps", "");
        if (directory.isEmpty()) {
            String suffix = ":" + getOption(options, "--size", "700") + ":" + getOption(options, "--seed", "1");
            return BenchmarkMaps.KINDS.stream().map(kind -> kind + suffix).toList();
        }
        List<Path> files = new ArrayList<>();
        STANDARD_MAPS.forEach(name -> files.add(Path.of(directory, name + ".map")));
        try (Stream<Path> all = files.stream().allMatch(Files::exists)
                ? files.stream()
                : Files.list(Path.of(directory)).sorted()) {
            return all.map(Path::toString).filter(name -> name.endsWith(".map")).toList();
        }
    }

    private static String getOption(List<String> options, String name, String defaultValue) {
        return options.contains(name) ? options.get(options.indexOf(name) + 1) : defaultValue;
    }
}
