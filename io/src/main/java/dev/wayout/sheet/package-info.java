/** Lays out the printable sheet: the scale, the plan of each floor, the text beside it and the title block. */
@NullMarked
package dev.wayout.sheet;

import org.jspecify.annotations.NullMarked;
