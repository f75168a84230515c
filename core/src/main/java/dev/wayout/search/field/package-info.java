/**
 * The fields of a survey: exit distances, latest departures, refuges and closure analysis. They are computed through
 * {@code FieldSolver} and do not depend on any algorithm.
 */
@NullMarked
package dev.wayout.search.field;

import org.jspecify.annotations.NullMarked;
