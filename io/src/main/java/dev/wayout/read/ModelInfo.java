package dev.wayout.read;

import dev.wayout.building.bim.ModelFloor;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a building model states beyond its grid.
 *
 *
 * @param stairWidths by name, the clear width in metres
 * @param outerDoors the names of the doors that lead outdoors, but not at ground level
 * @param unusedStairs by a cell of the grid, the names of the stairs that join no two floors
 * @param ground what gives the ground level, such as "the terrain"; empty text if nothing does
 */
public record ModelInfo(
        Map<String, Double> stairWidths, List<String> outerDoors, Map<Cell, String> unusedStairs, String ground) {

    static ModelInfo of(List<ModelFloor> floors, List<Floor> layout) {
        Map<Cell, String> unusedStairs = new LinkedHashMap<>();

        Map<String, Double> stairWidths = new HashMap<>();
        for (ModelFloor floor : floors) {
            floor.unusedStairs()
                    .forEach(stair ->
                            unusedStairs.put(layout.get(floors.indexOf(floor)).inGrid(stair.cell()), stair.name()));

            floor.stairs()
                    .forEach(stair -> stair.clearWidth().ifPresent(width -> stairWidths.put(stair.name(), width)));
        }
        return new ModelInfo(
                Map.copyOf(stairWidths),
                floors.stream().flatMap(floor -> floor.outerDoors().stream()).toList(),
                Collections.unmodifiableMap(unusedStairs),
                floors.getFirst().ground());
    }
}
