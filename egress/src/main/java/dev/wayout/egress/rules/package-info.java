/** The rules of an egress check. {@link dev.wayout.egress.rules.Assessment} applies them to a survey. */
@NullMarked
package dev.wayout.egress.rules;

import org.jspecify.annotations.NullMarked;
