/**
 * The interface between queries and routing algorithms: a {@code RoutingAlgorithm} answers a {@code Query}, which may
 * have a {@code Hazard}.
 */
@NullMarked
package dev.wayout.search.algorithm;

import org.jspecify.annotations.NullMarked;
