package dev.wayout.read.dxf.entity;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;

/** A position in a DXF file: the 1-based line of an ASCII file, or the byte offset in a binary one. */
public record Location(NamedInput input, boolean isBinary, int position) {
    public Location withPosition(int newPosition) {
        return new Location(input, isBinary, newPosition);
    }

    public String describePosition() {
        return (isBinary ? "byte " : "line ") + position;
    }

    public InvalidInputException createError(String problem) {
        return isBinary ? input.error("at " + describePosition() + ", " + problem) : input.error(position, problem);
    }
}
