/**
 * What the rules measure on: the floor that reaches an exit, its rooms and their occupants, and a graph of its cuts.
 *
 * <pre>
 *   Survey → EscapeArea → FloorGraph → FlowNetwork
 *          → ZoneMap    → Occupancy  ↗
 * </pre>
 *
 * <p>Every edge of a {@link dev.wayout.egress.network.FloorGraph} is a real cut, from wall to wall or across a door, a link or an
 * exit. So a minimum cut of the graph is a set of openings that a person can point to on the plan.
 */
@NullMarked
package dev.wayout.egress.network;

import org.jspecify.annotations.NullMarked;
