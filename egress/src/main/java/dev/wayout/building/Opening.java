package dev.wayout.building;

import java.util.Optional;

/**
 * A door.
 *
 * @param name empty to have it numbered
 * @param delay the time for which it holds a threat back
 */
public record Opening(Optional<String> name, Footprint footprint, double delay) {}
