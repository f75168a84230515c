/** Storage and validation that the model shares with the algorithms and the readers. Not API. */
@NullMarked
package dev.wayout.internal;

import org.jspecify.annotations.NullMarked;
