/** Atomic file output and JSON serialization. Not API. */
@NullMarked
package dev.wayout.output;

import org.jspecify.annotations.NullMarked;
