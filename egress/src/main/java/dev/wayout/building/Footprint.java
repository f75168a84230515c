package dev.wayout.building;

import org.locationtech.jts.geom.Geometry;

/**
 * An area on the named storey, in the coordinates of {@link Location}.
 *
 * @param geometry a point, a line string or a polygon, which must not be changed
 * @param width the width of a line string
 */
public record Footprint(String storey, Geometry geometry, double width) {}
