/** From a file and some {@link dev.wayout.read.Settings} to a {@link dev.wayout.read.Plan}. The packages below are not API. */
@NullMarked
package dev.wayout.read;

import org.jspecify.annotations.NullMarked;
