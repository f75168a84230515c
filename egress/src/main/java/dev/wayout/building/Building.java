package dev.wayout.building;

import java.util.List;

/**
 * Storeys, and the elements that override or join their rasters.
 *
 * @param walls areas that are solid, whatever the raster shows
 * @param gaps areas that are floor; they override {@code walls}
 * @param doors doors that override both, and take over each drawn door that they overlap
 * @param drawnDoorDelay the time for which a storey's drawn doors hold a threat back
 */
public record Building(
        List<Storey> storeys,
        List<Footprint> walls,
        List<Footprint> gaps,
        List<Opening> doors,
        List<Stair> stairs,
        List<Space> spaces,
        double drawnDoorDelay) {}
