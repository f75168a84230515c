/** The {@code MapReader} interface that each map format implements, with its options and its result. */
@NullMarked
package dev.wayout.read.map;

import org.jspecify.annotations.NullMarked;
