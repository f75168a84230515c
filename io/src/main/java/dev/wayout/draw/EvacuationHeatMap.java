package dev.wayout.draw;

import dev.wayout.draw.style.Hatch;
import dev.wayout.draw.style.Palette;
import dev.wayout.egress.flow.OccupationMap;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.model.Floor;
import java.util.List;

/** A colour for each cell that someone occupies in an evacuation, by its RSET or its margin. A margin of 0 or less is hatched. */
public final class EvacuationHeatMap {
    private final EvacuationResult result;
    private final OccupationMap occupation;
    private final boolean showsMargin;
    private final int[] stops;
    private final double maxValue;

    public EvacuationHeatMap(EvacuationResult result, boolean showsMargin) {
        this.result = result;
        this.showsMargin = showsMargin;
        occupation = result.worst().getOccupationMap();
        stops = showsMargin ? Palette.MARGIN : Palette.RSET;
        maxValue = showsMargin ? occupation.computeMaxMargin() : occupation.computeMaxLastTime();
    }

    public boolean showsMargin() {
        return showsMargin;
    }

    /** Returns the upper bound of the colour scale in seconds. The scale starts at 0. */
    public double getMaxValue() {
        return maxValue;
    }

    /** As {@link HeatMap#stops}. */
    public List<String> listStops() {
        return Palette.formatColours(stops);
    }

    /** As {@link HeatMap#renderOverlay(Floor, boolean)}. */
    public HeatMap.Overlay renderOverlay(Floor floor, boolean withWalls) {
        return HeatMap.renderOverlay(
                result.survey(), result.scenario(), floor, withWalls, this::getColour, this::getHatch);
    }

    int getColour(int row, int col) {
        double lastTime = occupation.getLastTime(row, col);
        if (Double.isInfinite(lastTime)) {
            return Palette.FLOOR;
        }
        if (getHatch(row, col) == Hatch.CAUGHT) {
            return Palette.THREAT;
        }
        double value = showsMargin ? occupation.getMargin(row, col) : lastTime;
        return Double.isInfinite(value) ? stops[stops.length - 1] : Palette.sampleGradient(stops, value, maxValue);
    }

    Hatch getHatch(int row, int col) {
        return showsMargin && occupation.getMargin(row, col) <= 0 ? Hatch.CAUGHT : Hatch.NONE;
    }

    /** Adds the colour scale, and the hatch pattern if it occurs. */
    void addTo(FigureLegend legend) {
        String maxText = EvacuationText.formatSeconds(maxValue);
        if (!showsMargin) {
            legend.addColourBar("last occupied (RSET)  0", maxText, stops);
        } else if (maxValue > 0) {
            legend.addColourBar("margin (ASET - RSET)  0", maxText + " or more", stops);
        } else {
            legend.addArea("occupied, and never lost", stops[stops.length - 1], Hatch.NONE);
        }
        if (showsMargin && !result.worst().listCaught().isEmpty()) {
            legend.addArea("negative margin: occupied after it is lost", Palette.THREAT, Hatch.CAUGHT);
        }
    }
}
