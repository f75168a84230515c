package dev.wayout.building;

/**
 * A named room: the floor that can be reached from {@code location} without crossing a door or a stair.
 *
 * @param source where it was defined, for error messages
 */
public record Space(String name, Location location, String source) {}
