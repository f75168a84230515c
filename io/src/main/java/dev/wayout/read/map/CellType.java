package dev.wayout.read.map;

import dev.wayout.model.Grid;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.ValueParser;
import java.util.Locale;

/** The type of cell that a symbol or a colour denotes. Terrain is floor with a cost above 1. */
public record CellType(Kind kind, double cost) {

    public enum Kind {
        WALL,
        FLOOR,
        START,
        EXIT,
        THREAT,
        DOOR
    }

    public static final CellType WALL = new CellType(Kind.WALL, 1);
    public static final CellType FLOOR = new CellType(Kind.FLOOR, 1);
    public static final CellType START = new CellType(Kind.START, 1);
    public static final CellType EXIT = new CellType(Kind.EXIT, 1);
    public static final CellType THREAT = new CellType(Kind.THREAT, 1);

    public static final String CHOICES = "wall, floor, start, exit, threat, door or a cost from 1 to " + Grid.MAX_COST;

    static CellType parse(String text) {
        String word = text.strip().toUpperCase(Locale.ROOT);
        for (Kind kind : Kind.values()) {
            if (kind.name().equals(word)) {
                return new CellType(kind, 1);
            }
        }
        double cost = ValueParser.isNumber(word) ? ValueParser.parseNumber(word) : 0;
        if (cost < 1 || cost > Grid.MAX_COST) {
            throw new IllegalArgumentException(
                    InvalidInputException.quote(text) + " is not a cell type; use " + CHOICES);
        }
        return new CellType(Kind.FLOOR, cost);
    }

    public boolean isUnitCostFloor() {
        return kind == Kind.FLOOR && cost == 1;
    }

    public boolean isOpen() {
        return kind != Kind.WALL;
    }
}
