/**
 * The types that all algorithms share: the {@code GridGraph}, paths and the {@code SafetyConstraint}. A cell is
 * identified by its row-major index.
 */
@NullMarked
package dev.wayout.search.graph;

import org.jspecify.annotations.NullMarked;
