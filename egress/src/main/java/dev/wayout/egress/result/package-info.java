/** The {@link dev.wayout.egress.result.Result} records of queries. */
@NullMarked
package dev.wayout.egress.result;

import org.jspecify.annotations.NullMarked;
