/** The inputs of an egress check, such as its {@link dev.wayout.egress.Requirements}, and its findings. */
@NullMarked
package dev.wayout.egress;

import org.jspecify.annotations.NullMarked;
