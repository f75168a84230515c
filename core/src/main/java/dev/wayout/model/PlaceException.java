package dev.wayout.model;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An invalid position. {@link #describe} formats the message's cells in other coordinates. */
public final class PlaceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient List<Object> parts;

    /** Concatenates {@code parts}, which are strings and {@link Cell}s. */
    public PlaceException(Object... parts) {
        super(formatMessage(List.of(parts), Cell::toString));
        this.parts = List.of(parts);
    }

    /**
     * The {@link Grid#index} of a cell that must be open.
     *
     * @param subject the element at {@code cell}, for the message
     * @throws PlaceException if the cell is off the map, or is a wall: then it names the nearest open cell
     */
    public static int requireOpen(Grid grid, Cell cell, String subject) {
        if (grid.isOpen(cell.row(), cell.col())) {
            return grid.index(cell.row(), cell.col());
        }
        if (!grid.contains(cell.row(), cell.col())) {
            throw new PlaceException(
                    subject + " at ",
                    cell,
                    " is off the map, which has rows 0 to " + (grid.rows() - 1) + " and columns 0 to "
                            + (grid.cols() - 1));
        }
        throw grid.nearestOpen(cell)
                .map(near ->
                        new PlaceException(subject + " at ", cell, " is in a wall; the nearest open cell is ", near))
                .orElseGet(() -> new PlaceException(subject + " at ", cell, " is in a wall; the map has no open cell"));
    }

    /** The message, with each cell formatted by {@code formatter}. */
    public String describe(Function<Cell, String> formatter) {
        return formatMessage(parts, formatter);
    }

    private static String formatMessage(List<Object> parts, Function<Cell, String> formatter) {
        return parts.stream()
                .map(part -> part instanceof Cell cell ? formatter.apply(cell) : part.toString())
                .collect(Collectors.joining());
    }
}
