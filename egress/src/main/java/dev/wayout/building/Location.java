package dev.wayout.building;

/** A point on the named storey. {@code x} grows to the right and {@code y} downwards, from the raster's top left corner. */
public record Location(String storey, double x, double y) {}
