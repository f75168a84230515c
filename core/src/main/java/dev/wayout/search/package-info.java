/**
 * Scenario queries and hazards. {@code IndexedScenario} converts a scenario to cell indexes, and {@code ScenarioSearch}
 * runs its queries through the {@code AlgorithmSelector}. Neither this package nor its subpackages are API.
 */
@NullMarked
package dev.wayout.search;

import org.jspecify.annotations.NullMarked;
