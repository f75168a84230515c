/**
 * Any-angle paths: polylines in half-cell coordinates, their rasterization, cost, safety and smoothing, and the fields
 * that store them. The searches that produce them are in the parent package.
 */
@NullMarked
package dev.wayout.search.anyangle.polyline;

import org.jspecify.annotations.NullMarked;
