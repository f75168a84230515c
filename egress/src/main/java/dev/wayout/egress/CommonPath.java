package dev.wayout.egress;

import dev.wayout.model.Cell;
import dev.wayout.model.Waypoint;
import java.util.List;

/** The way from {@code cell} to the nearest position with a choice of routes, or to an exit. */
public record CommonPath(Cell cell, double distance, List<Waypoint> waypoints, boolean endsAtChoice) {}
