package dev.wayout.read.layer;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * What a map file contains, before any role is applied.
 *
 * @param units the name of the unit of its positions, such as {@code pixels}
 * @param metresPerUnit empty if neither the file nor an option gives a scale
 * @param bounds its extent, with the column as x and the row as y
 * @param isYUp whether the file's own Y is the negated row, as in a DXF
 * @param layers empty if the format has none
 * @param storeys the floors of a building model; otherwise empty
 * @param picture draws {@code bounds} as a viewer shows it, about as many pixels wide as its argument; only if it has layers
 */
public record MapInfo(
        int pageCount,
        String units,
        Optional<Double> metresPerUnit,
        Rectangle2D bounds,
        boolean isYUp,
        List<Layer> layers,
        List<StoreyInfo> storeys,
        IntFunction<BufferedImage> picture) {

    /** A floor of a building model, at {@code elevation} metres. */
    public record StoreyInfo(String name, double elevation, int doorCount, int exitCount) {}
}
