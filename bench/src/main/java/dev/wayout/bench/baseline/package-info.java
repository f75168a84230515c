/** Hand-optimized baselines, and adapters for the other libraries that Wayout is compared with. */
@NullMarked
package dev.wayout.bench.baseline;

import org.jspecify.annotations.NullMarked;
