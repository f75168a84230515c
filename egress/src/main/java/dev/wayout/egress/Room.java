package dev.wayout.egress;

import dev.wayout.Access;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A named room. Without an extent, it is the floor that can be reached from {@code cell} without crossing a door or a link.
 *
 * @param cell a cell in it; empty if it has no floor that is judged
 *
 */
public record Room(String name, Optional<Cell> cell, Attributes attributes, Optional<Extent> extent) {
    /**
     * What the user states of a room.
     *
     * @param use what it is for; may be empty text
     * @param isProtected whether it is a place of relative safety, such as an enclosed stair
     */
    public record Attributes(String use, Optional<Integer> occupants, boolean isProtected, Behaviour behaviour) {
        /** Nothing is stated. */
        public static final Attributes NONE = new Attributes("", Optional.empty(), false, Behaviour.DEFAULT);
    }

    /** How the occupants of a room evacuate, where that differs from the rest. {@code exit} is the name of the one that they use. */
    public record Behaviour(Optional<Distribution> speed, Optional<Distribution> startDelay, Optional<String> exit) {
        /** As everyone else. */
        public static final Behaviour DEFAULT = new Behaviour(Optional.empty(), Optional.empty(), Optional.empty());

        /** Returns this with each part that it lacks taken from {@code fallback}. */
        public Behaviour completeWith(Behaviour fallback) {
            return new Behaviour(
                    speed.or(fallback::speed), startDelay.or(fallback::startDelay), exit.or(fallback::exit));
        }
    }

    /**
     * What a building model states of a room.
     *
     * @param label its long name; may be empty text
     * @param area in square metres, furniture included
     * @param cells its judged floor
     */
    public record Extent(String label, String floor, double area, List<Cell> cells) {}

    public static Room of(String name, Cell cell) {
        return new Room(name, Optional.of(cell), Attributes.NONE, Optional.empty());
    }

    public static Room of(String name, Extent extent) {
        return new Room(
                name,
                Optional.of(extent.cells).filter(cells -> !cells.isEmpty()).map(RunLengthCellList::middleOf),
                Attributes.NONE,
                Optional.of(extent));
    }

    /** Names are unique, and an extent is too large to hash. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** Returns its name, with its label if a model gives another. */
    public String describe() {
        return (name + " "
                        + extent.map(Extent::label)
                                .filter(label -> !label.equals(name))
                                .orElse(""))
                .strip();
    }

    public String use() {
        return attributes.use;
    }

    public Room withAttributes(Attributes newAttributes) {
        return new Room(name, cell, newAttributes, extent);
    }

    /** Returns the area of its {@code cells} on {@code grid} or, for a room of a model, its own. */
    public double computeArea(List<Cell> cells, Grid grid) {
        return extent.map(Extent::area)
                .orElse(cells.size() * Math.pow(grid.cellSize().orElse(1), 2));
    }

    /** Returns its occupants: those given, or {@code area} divided by the area for each person, rounded up. */
    public Optional<Integer> countOccupants(double area, RuleSet rules) {
        return attributes.occupants.or(() -> rules.countOccupants(area, use()));
    }

    /** Returns this room with the cells of its extent, if it has one, replaced by {@code mapper}. */
    public Room mapCells(UnaryOperator<List<Cell>> mapper) {
        return extent.map(own -> of(name, new Extent(own.label, own.floor, own.area, mapper.apply(own.cells)))
                        .withAttributes(attributes))
                .orElse(this);
    }

    /** Returns its floor, in reading order. */
    public List<Cell> listCells(Access access) {
        return extent.map(Extent::cells).orElseGet(() -> access.room(cell.orElseThrow()));
    }
}
