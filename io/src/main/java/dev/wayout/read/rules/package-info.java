/** Resolves the rules of a check, the attributes of rooms and the widths of openings from the options of a plan. */
@NullMarked
package dev.wayout.read.rules;

import org.jspecify.annotations.NullMarked;
