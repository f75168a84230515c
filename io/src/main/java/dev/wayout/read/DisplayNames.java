package dev.wayout.read;

import dev.wayout.egress.Room;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Heading;
import dev.wayout.model.RunLengthCellList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Names the rooms, doors and exits of a building model as people do. On any other plan, names stay as they are. */
public record DisplayNames(Plan plan) {
    /** In metres. A room with floor this near to the middle of a door is beside it. */
    private static final double MAX_DOOR_DISTANCE = 0.6;

    /** Returns the position of the exit {@code name} among the exits, from 1; 0 if there is none. */
    public int findExitNumber(String name) {
        return plan.scenario().exits().stream().map(Exit::name).toList().indexOf(name) + 1;
    }

    /** Whether {@code name} is that of a model's door, which means nothing to a reader. */
    public boolean isGlobalId(String name) {
        return plan.model().isPresent()
                && plan.doorsOnMaps().stream().anyMatch(door -> door.name().equals(name));
    }

    /** Returns a room's name with its label, and for a door's GlobalId the rooms beside it. */
    public String formatName(String name) {
        if (plan.model().isEmpty()) {
            return name;
        }
        int exitNumber = findExitNumber(name);
        return plan.listRooms().stream()
                .filter(room -> room.name().equals(name))
                .findFirst()
                .map(Room::describe)
                .or(() -> plan.doorsOnMaps().stream()
                        .filter(door -> door.name().equals(name))
                        .findFirst()
                        .map(this::listRoomsBeside)
                        .filter(rooms -> !rooms.isEmpty())
                        .map(rooms -> formatDoor(exitNumber > 0 ? "exit " + exitNumber : "the door", rooms)))
                .orElse(name);
    }

    private static String formatDoor(String noun, List<Room> rooms) {
        return noun
                + (rooms.size() == 1
                        ? " of " + rooms.getFirst().describe()
                        : " between " + rooms.get(0).name() + " and "
                                + rooms.get(1).name());
    }

    private List<Room> listRoomsBeside(Door door) {
        Cell middle = RunLengthCellList.middleOf(door.cells());
        int reach = (int) (MAX_DOOR_DISTANCE / plan.router().grid().cellSize().orElseThrow());
        List<Cell> probes = Stream.of(Heading.values())
                .map(heading ->
                        new Cell(middle.row() + reach * heading.rowStep(), middle.col() + reach * heading.colStep()))
                .toList();
        Comparator<Cell> readingOrder = Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col);
        return plan.listRooms().stream()
                .filter(room -> room.extent()
                        .filter(extent -> probes.stream()
                                .anyMatch(probe -> Collections.binarySearch(extent.cells(), probe, readingOrder) >= 0))
                        .isPresent())
                .toList();
    }
}
