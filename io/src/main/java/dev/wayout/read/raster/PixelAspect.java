package dev.wayout.read.raster;

import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.bmp.BmpHeaderDirectory;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.gif.GifHeaderDirectory;
import com.drew.metadata.jfif.JfifDirectory;
import com.drew.metadata.png.PngDirectory;
import dev.wayout.read.input.NamedInput;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** Resamples an image whose pixels are not square, such as a fax, so that one scale holds for both axes. */
final class PixelAspect {
    /** Resolutions that are rounded from the same value differ by less. */
    private static final double TOLERANCE = 0.002;

    private static final int MAX_RATIO = 8;

    private PixelAspect() {}

    /** The height of a stored pixel divided by its width. */
    static double readRatio(Metadata metadata) {
        Directory exif = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
        for (Directory tags : metadata.getDirectories()) {
            double ratio = switch (tags) {
                case ExifIFD0Directory _
                when tags.equals(exif) ->
                    divideTags(tags, ExifIFD0Directory.TAG_X_RESOLUTION, ExifIFD0Directory.TAG_Y_RESOLUTION);
                case JfifDirectory _ -> divideTags(tags, JfifDirectory.TAG_RESX, JfifDirectory.TAG_RESY);
                case PngDirectory _ ->
                    divideTags(tags, PngDirectory.TAG_PIXELS_PER_UNIT_X, PngDirectory.TAG_PIXELS_PER_UNIT_Y);
                case BmpHeaderDirectory _ ->
                    divideTags(
                            tags, BmpHeaderDirectory.TAG_X_PIXELS_PER_METER, BmpHeaderDirectory.TAG_Y_PIXELS_PER_METER);
                case GifHeaderDirectory _
                when tags.getObject(GifHeaderDirectory.TAG_PIXEL_ASPECT_RATIO) instanceof Number width ->
                    1 / width.doubleValue();
                default -> 1;
            };
            if (Math.abs(ratio - 1) > TOLERANCE) {
                return ratio;
            }
        }
        return 1;
    }

    private static double divideTags(Directory tags, int horizontalTag, int verticalTag) {
        Double horizontal = tags.getDoubleObject(horizontalTag);
        Double vertical = tags.getDoubleObject(verticalTag);
        return horizontal != null && vertical != null && horizontal > 0 && vertical > 0 ? horizontal / vertical : 1;
    }

    /** Repeats rows or columns of the coarser axis, so that no line is lost. */
    static BufferedImage resampleImage(NamedInput input, BufferedImage image, double ratio) {
        if (ratio == 1) {
            return image;
        }
        if (Math.max(ratio, 1 / ratio) > MAX_RATIO) {
            throw input.error("its horizontal and vertical resolutions differ by a factor of over " + MAX_RATIO
                    + "; save it with square pixels");
        }
        long height = Math.round(image.getHeight() * Math.max(ratio, 1));
        long width = Math.round(image.getWidth() * Math.max(1 / ratio, 1));
        input.checkSize(height, width);
        Raster source = image.getRaster();
        WritableRaster target = source.createCompatibleWritableRaster((int) width, (int) height);
        for (int index = 0; index < (ratio > 1 ? height : width); index++) {
            if (ratio > 1) {
                int row = (int) ((index + 0.5) * image.getHeight() / height);
                target.setDataElements(0, index, (int) width, 1, source.getDataElements(0, row, (int) width, 1, null));
            } else {
                int col = (int) ((index + 0.5) * image.getWidth() / width);
                target.setDataElements(
                        index, 0, 1, (int) height, source.getDataElements(col, 0, 1, (int) height, null));
            }
        }
        return new BufferedImage(image.getColorModel(), target, image.isAlphaPremultiplied(), null);
    }
}
