package dev.wayout.draw;

import dev.wayout.draw.style.Palette;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.read.Plan;
import java.awt.image.Raster;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The source images of a plan's floors, which are blended with the colours of a result.
 *
 * @param isPainted false if the client composites the image below the output, in which case the image supplies the walls
 */
record BackgroundImage(Map<Floor, Raster> rasters, boolean isPainted) {
    /** The colour of a block that no image covers. */
    static final int NONE = -1;

    /** Returns the images of {@code floors}; none if {@code plan} is null. */
    static BackgroundImage of(@Nullable Plan plan, List<Floor> floors) {
        Map<Floor, Raster> rasters = new HashMap<>();
        if (plan != null) {
            floors.forEach(floor -> plan.sourceImage(floor).ifPresent(image -> rasters.put(floor, image.getRaster())));
        }
        return new BackgroundImage(rasters, true);
    }

    /** Returns the RGB of a block of cells, halfway between their mean and their minimum so that hairlines stay visible; {@code bottom} and {@code right} are exclusive. */
    int computeColour(Floor floor, int top, int left, int bottom, int right) {
        if (!isPainted) {
            return Palette.BACKGROUND;
        }
        Raster image = rasters.get(floor);
        if (image == null || !floor.contains(top, left)) {
            return NONE;
        }
        Cell from = floor.own(new Cell(top, left));
        Cell to = floor.own(
                new Cell(Math.min(bottom, floor.top() + floor.rows()) - 1, Math.min(right, floor.cols()) - 1));
        int[] pixels = (int[]) image.getDataElements(
                from.col(), from.row(), to.col() - from.col() + 1, to.row() - from.row() + 1, null);
        int mean = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            long sum = 0;
            int min = 255;
            for (int pixel : pixels) {
                sum += pixel >> shift & 255;
                min = Math.min(min, pixel >> shift & 255);
            }
            mean |= (int) ((sum / pixels.length + min) / 2) << shift;
        }
        return mean;
    }
}
