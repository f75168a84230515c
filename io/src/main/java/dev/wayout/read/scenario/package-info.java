/** Combines maps and options into a building, a router and a scenario. */
@NullMarked
package dev.wayout.read.scenario;

import org.jspecify.annotations.NullMarked;
