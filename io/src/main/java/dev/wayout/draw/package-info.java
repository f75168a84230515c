/** Draws results as images, text diagrams and CSV. */
@NullMarked
package dev.wayout.draw;

import org.jspecify.annotations.NullMarked;
