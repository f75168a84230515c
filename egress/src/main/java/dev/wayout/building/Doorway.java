package dev.wayout.building;

import dev.wayout.model.Cell;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A door that a storey's own map shows.
 *
 * @param name empty to have it numbered
 * @param cells those of the storey's raster
 * @param width that of its opening, if the map states it
 */
public record Doorway(Optional<String> name, List<Cell> cells, OptionalDouble width) {}
