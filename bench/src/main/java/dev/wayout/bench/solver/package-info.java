/** The interface that every measured implementation has: a {@code Solver} answers a {@code BenchmarkQuery}. */
@NullMarked
package dev.wayout.bench.solver;

import org.jspecify.annotations.NullMarked;
