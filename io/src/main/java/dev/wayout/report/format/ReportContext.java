package dev.wayout.report.format;

import dev.wayout.egress.result.Diagnostics;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.read.Plan;
import dev.wayout.read.UnitFormat;

/**
 * Formats values in the coordinates and units of a plan.
 *
 * @param isSheet whether the text is for a sheet, which has markers instead of coordinates, and no cell counts
 */
public record ReportContext(Plan plan, Diagnostics diagnostics, boolean isSheet) {
    public ReportContext(Plan plan, Diagnostics diagnostics) {
        this(plan, diagnostics, false);
    }

    public Grid grid() {
        return plan.router().grid();
    }

    UnitFormat units() {
        return plan.units();
    }

    /** Returns the value of {@code --moves}. */
    public String getMovesKey() {
        return switch (plan.router().moves()) {
            case FOUR -> "4";
            case EIGHT -> "8";
            case KING -> "king";
            case ANY -> "any";
        };
    }

    String formatMoves() {
        return switch (plan.router().moves()) {
            case FOUR, EIGHT -> getMovesKey() + "-way moves";
            case KING -> "king moves";
            case ANY -> "any-angle moves";
        };
    }

    String formatDistance(double distance) {
        return units().formatDistance(distance);
    }

    String formatPosition(Cell cell) {
        return isSheet ? "the marked point" : plan.coordinateSystem().describe(cell);
    }

    String formatArea(int cellCount) {
        return units().formatCellArea(cellCount);
    }

    String formatCellsAndArea(int cellCount) {
        return isSheet ? formatArea(cellCount) : units().formatCellsAndArea(cellCount);
    }

    /** Returns the clear width of the exit {@code name}, or a dash. */
    String formatExitWidth(String name) {
        return plan.widths()
                .findExit(name)
                .map(width -> units().formatWidth(width.clearWidth()))
                .orElse("-");
    }

    /** Names the setting that closes narrow gaps. */
    String formatWidthConstraint() {
        return plan.router().clearance() > 0
                ? "the clearance"
                : "the --min-gap of " + formatDistance(plan.router().minGap());
    }

    public static String formatCount(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
