package dev.wayout.read;

import dev.wayout.model.Grid;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * Formats lengths and areas for people, independently of the locale. Values are passed in metres, or in cells if there
 * is no {@code cellSize}.
 *
 * @param isImperial whether to print feet; it requires a {@code cellSize}
 */
public record UnitFormat(OptionalDouble cellSize, boolean isImperial) {
    private static final double METRES_PER_FOOT = 0.3048;

    public UnitFormat {
        if (isImperial && cellSize.isEmpty()) {
            throw new IllegalArgumentException("isImperial requires a cellSize");
        }
    }

    /** Returns the format of the grid's own unit: metres or cells. */
    public static UnitFormat of(Grid grid) {
        return new UnitFormat(grid.cellSize(), false);
    }

    /** Rounds to two decimals or, below 0.1, to two significant digits, so that only 0 prints as 0. */
    public static String formatNumber(double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        BigDecimal rounded =
                Math.abs(value) < 0.1 ? exact.round(new MathContext(2)) : exact.setScale(2, RoundingMode.HALF_UP);
        return rounded.stripTrailingZeros().toPlainString();
    }

    /** Returns {@code m}, {@code ft} or {@code cells}. */
    public String getUnit() {
        return isImperial ? "ft" : cellSize.isPresent() ? "m" : "cells";
    }

    /** Converts {@code length} to the {@linkplain #getUnit printed unit}. */
    public double convertLength(double length) {
        return isImperial ? length / METRES_PER_FOOT : length;
    }

    public String formatDistance(double distance) {
        return formatNumber(convertLength(distance)) + " " + (distance == 1 && cellSize.isEmpty() ? "cell" : getUnit());
    }

    /** Formats the width of a door or a stair: in inches, in metres to two decimals, or in millimetres below 0.1 m. */
    public String formatWidth(double width) {
        if (cellSize.isEmpty()) {
            return formatDistance(width);
        }
        if (isImperial) {
            return formatNumber(12 * convertLength(width)) + " in";
        }
        return width < 0.1 ? formatNumber(1000 * width) + " mm" : String.format(Locale.ROOT, "%.2f m", width);
    }

    /** Formats {@code area}, which is in square metres or in cells. */
    public String formatArea(double area) {
        return cellSize.isEmpty()
                ? formatDistance(area)
                : formatNumber(convertLength(convertLength(area))) + " " + getUnit() + "²";
    }

    /** Formats the area that {@code cellCount} cells cover. */
    public String formatCellArea(int cellCount) {
        return formatArea(cellCount * cellSize.orElse(1) * cellSize.orElse(1));
    }

    /** Formats {@code cellCount}, and its area if there is a cell size. */
    public String formatCellsAndArea(int cellCount) {
        return cellCount
                + (cellCount == 1 ? " cell" : " cells")
                + (cellSize.isEmpty() ? "" : " (" + formatCellArea(cellCount) + ")");
    }
}
