package dev.wayout.egress.network;

import dev.wayout.Survey;
import dev.wayout.egress.Room;
import dev.wayout.egress.RuleSet;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import java.util.Optional;

/**
 * A room, or all of one floor that is in no room.
 *
 * @param name that of the room or of the floor
 * @param area in square metres, furniture included
 */
public record Zone(String name, Optional<Room> room, Floor floor, RunLengthCellList cells, double area) {
    /** A cell with its distance. */
    public record Extreme(Zone zone, Cell cell, double distance) {}

    /** Returns its use; it may be empty text. */
    public String use() {
        return room.map(Room::use).orElse("");
    }

    /** Returns its occupants: those given, or its area divided by the area for each person, rounded up. */
    public Optional<Integer> countOccupants(RuleSet rules) {
        return room.isPresent() ? room.get().countOccupants(area, rules) : rules.countOccupants(area, "");
    }

    /** Returns the cell with the greatest distance in {@code survey}, among those that pass {@code isCounted}. */
    public Optional<Extreme> findFarthest(Survey survey, Grid.CellTest isCounted) {
        double[] maximum = {-1};
        int[] position = new int[2];
        cells.forEachRun((row, firstCol, length) -> {
            for (int col = firstCol; col < firstCol + length; col++) {
                double distance = survey.distance(row, col);
                if (distance > maximum[0] && isCounted.test(row, col)) {
                    maximum[0] = distance;
                    position[0] = row;
                    position[1] = col;
                }
            }
        });
        return maximum[0] < 0
                ? Optional.empty()
                : Optional.of(new Extreme(this, new Cell(position[0], position[1]), maximum[0]));
    }

    /** Its cells are too many to hash. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
