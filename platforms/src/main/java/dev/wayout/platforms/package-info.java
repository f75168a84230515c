/** The core as TeaVM compiles it for the web. */
@NullMarked
package dev.wayout.platforms;

import org.jspecify.annotations.NullMarked;
