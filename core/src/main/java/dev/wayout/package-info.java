/** The {@link dev.wayout.Router} and its result types. */
@NullMarked
package dev.wayout;

import org.jspecify.annotations.NullMarked;
