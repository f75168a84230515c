package dev.wayout.bench;

import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import dev.wayout.report.Answer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Times all egress rules together against a survey with only a limit, through the library. */
final class EgressRulesBenchmark {
    private static final int ROUND_COUNT = 7;

    private static final Map<String, String> RULES = Map.of(
            "common-path",
            "18",
            "dead-end",
            "6",
            "area-per-person",
            "10",
            "width-per-person",
            "5mm",
            "stair-width-per-person",
            "7.5mm",
            "discount-exit",
            "true",
            "min-width",
            "750mm",
            "single-exit-occupants",
            "60",
            "exit-separation",
            "1/3");

    private EgressRulesBenchmark() {}

    /** Prints a row for two generated buildings, and for each of {@code scenarios}, which must name their corridors. */
    static void print(List<Path> scenarios) {
        System.out.printf(
                "%n### Egress rules%n%n| ms | Distances alone | Survey with a limit | All rules | × survey |%n|---|--:|--:|--:|--:|%n");
        printRow("120 rooms, 6 exits", () -> GeneratedOffice.generate(3));
        printRow("1,000 rooms, 50 exits", () -> GeneratedOffice.generate(25));
        scenarios.forEach(file -> printRow(String.valueOf(file.getFileName()), () -> Source.of(file)));
    }

    private static void printRow(String name, Supplier<Source> source) {
        Settings rules = new Settings().set("limit", "45");
        RULES.forEach(rules::set);
        double[] millis = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
        for (int round = 0; round < ROUND_COUNT; round++) {
            Plan plain = Plan.read(source.get(), new Settings().set("limit", "45"));
            Plan checked = Plan.read(source.get(), rules);
            millis[1] = Math.min(millis[1], measureMillis(() -> Answer.survey(plain)));
            millis[2] = Math.min(millis[2], measureMillis(() -> Answer.survey(checked)));
            millis[0] = Math.min(millis[0], measureMillis(() -> plain.router().survey(plain.scenario())));
        }
        BenchmarkRunner.printRow(name, millis, BenchmarkRunner.round(millis[2] / millis[1]));
    }

    private static double measureMillis(Runnable task) {
        long started = System.nanoTime();
        task.run();
        return (System.nanoTime() - started) / 1e6;
    }
}
