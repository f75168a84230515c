/** Every option, defined once, and the scenario files and positions in which users give them. Nothing here knows the map. */
@NullMarked
package dev.wayout.read.options;

import org.jspecify.annotations.NullMarked;
