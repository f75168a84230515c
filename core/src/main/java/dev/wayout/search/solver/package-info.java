/**
 * The interface between the fields of a survey and the algorithms that compute them. A {@code FieldSolver} turns a
 * {@code FieldQuery} into a {@code SolvedField}, which provides a value, a source and a path for each cell.
 */
@NullMarked
package dev.wayout.search.solver;

import org.jspecify.annotations.NullMarked;
