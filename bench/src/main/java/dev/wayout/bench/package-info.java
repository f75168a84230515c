/** The benchmarks. {@link dev.wayout.bench.Workloads} lists what is timed, and {@link dev.wayout.bench.BenchmarkRunner} runs it. */
@NullMarked
package dev.wayout.bench;

import org.jspecify.annotations.NullMarked;
