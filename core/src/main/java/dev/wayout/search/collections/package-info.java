/** Collections and pools for the searches, independent of movement rules and threats. */
@NullMarked
package dev.wayout.search.collections;

import org.jspecify.annotations.NullMarked;
