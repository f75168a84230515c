package dev.wayout.building.grid;

import dev.wayout.model.Cell;

/**
 * Text on a drawing that can name a room.
 *
 * @param priority of several labels in a room, the highest names it
 */
public record Label(String text, Cell cell, double priority) {}
