/** The hedge maze, the alley race and the failing booths. */
@NullMarked
package dev.wayout.puzzles;

import org.jspecify.annotations.NullMarked;
