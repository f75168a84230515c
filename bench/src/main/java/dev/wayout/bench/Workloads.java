package dev.wayout.bench;

import java.util.List;
import java.util.stream.Stream;

/** All workloads. */
final class Workloads {
    static final List<Workload> ALL = Stream.of(RouteWorkloads.ALL, SurveyWorkloads.ALL, GameLoopWorkloads.ALL)
            .flatMap(List::stream)
            .toList();

    private Workloads() {}
}
