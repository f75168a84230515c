package dev.wayout.egress.network;

import dev.wayout.model.Cell;
import dev.wayout.model.PlaceException;

/**
 * A door, an exit, or the links of one name.
 *
 * @param name empty for a link without one, which {@code number} then tells from the others
 */
public record Passage(Type type, String name, int number) {
    /** What it is. A door that is also an exit counts as that exit. */
    public enum Type {
        DOOR,
        EXIT,
        LINK
    }

    /**
     * Reports that {@code user}, a rule or a command, needs the width of this passage at {@code cell}. A door's is never unknown.
     *
     * @throws PlaceException unless it is a door
     */
    public void rejectUnknownWidth(String user, Cell cell) {
        if (type != Type.DOOR) {
            throw new PlaceException(
                    user + " needs the width of the " + (type == Type.EXIT ? "exit " : "link ")
                            + (name.isEmpty() ? "" : name + " ") + "at ",
                    cell,
                    "; give it a clear-width"
                            + (type == Type.EXIT ? ", or draw it from one side of its door to the other" : ""));
        }
    }

    /** Returns its name, or what it is if it has none. */
    public String describe() {
        return name.isEmpty() ? "a link" : name;
    }
}
