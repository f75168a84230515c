package dev.wayout.read.raster;

import dev.wayout.read.input.NamedInput;
import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;
import java.util.Set;

/** Row access to a decoded image, with its orientation applied and without colour management. */
final class DecodedImage {

    private static final Set<Integer> RGB_TYPES =
            Set.of(BufferedImage.TYPE_3BYTE_BGR, BufferedImage.TYPE_4BYTE_ABGR, BufferedImage.TYPE_INT_RGB);

    final int rows;
    final int cols;

    /** Whether the compression may have left ringing artefacts. */
    final boolean lossy;

    final boolean hasMorePages;

    private final BufferedImage image;
    private final int maxval;
    private final int orientation;
    private final double aspectRatio;
    private final boolean transposed;
    private final boolean rowsReversed;
    private final boolean colsReversed;

    /**
     * @param maxval the sample value of white, or 0 for the full range of the sample type
     * @param orientation the Exif orientation, from 1 to 8
     * @param aspectRatio the height of a stored pixel divided by its width
     */
    DecodedImage(
            BufferedImage image, int maxval, int orientation, boolean lossy, boolean hasMorePages, double aspectRatio) {
        this.orientation = orientation;
        this.aspectRatio = aspectRatio;
        this.image = image;
        this.maxval = maxval;
        this.lossy = lossy;
        this.hasMorePages = hasMorePages;
        this.transposed = Set.of(5, 6, 7, 8).contains(orientation);
        this.rowsReversed = Set.of(3, 4, 7, 8).contains(orientation);
        this.colsReversed = Set.of(2, 3, 6, 7).contains(orientation);
        this.rows = transposed ? image.getWidth() : image.getHeight();
        this.cols = transposed ? image.getHeight() : image.getWidth();
    }

    DecodedImage withSquarePixels(NamedInput input) {
        return new DecodedImage(
                PixelAspect.resampleImage(input, image, aspectRatio), maxval, orientation, lossy, hasMorePages, 1);
    }

    /** Returns the pixel at the row-major {@code index}, composited over white. */
    int getRgb(int index) {
        int[] one = new int[1];
        read(index / cols, index % cols, one);
        return compositeOverWhite(one[0]);
    }

    /** Fills {@code argb} with the pixels of {@code row}, starting at the column {@code from}. */
    void read(int row, int from, int[] argb) {
        int count = argb.length;
        int line = rowsReversed ? rows - 1 - row : row;
        int first = colsReversed ? cols - from - count : from;
        readStored(transposed ? new Rectangle(line, first, 1, count) : new Rectangle(first, line, count, 1), argb);
        for (int i = 0; colsReversed && i < count / 2; i++) {
            int swapped = argb[i];
            argb[i] = argb[count - 1 - i];
            argb[count - 1 - i] = swapped;
        }
    }

    /** Fills {@code rgb} with the pixels of {@code row}, composited over white. */
    void readOverWhite(int row, int[] rgb) {
        read(row, 0, rgb);
        Arrays.setAll(rgb, col -> compositeOverWhite(rgb[col]));
    }

    /** Returns the luma of every pixel over white, as unsigned bytes in row-major order. */
    byte[] readGreyLevels() {
        byte[] greys = new byte[rows * cols];
        int[] rgb = new int[cols];
        for (int row = 0, index = 0; row < rows; row++) {
            readOverWhite(row, rgb);
            for (int colour : rgb) {
                greys[index++] = (byte) toGrey(colour);
            }
        }
        return greys;
    }

    private void readStored(Rectangle area, int[] argb) {
        ColorModel model = image.getColorModel();
        boolean grey = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        if (model instanceof IndexColorModel palette) {
            readSamples(area, 0, argb);
            Arrays.setAll(argb, i -> palette.getRGB(argb[i]));
        } else if (grey || maxval > 0) {
            // getRGB would treat grey samples as linear light, and brighten them.
            int maxSample = maxval > 0 ? maxval : (1 << Math.min(model.getComponentSize(0), Character.SIZE)) - 1;
            Arrays.fill(argb, model.hasAlpha() ? 0 : 0xFF00_0000);
            int[] samples = new int[argb.length];
            for (int band = 0; band < model.getNumComponents(); band++) {
                int channelMultiplier =
                        band == model.getNumColorComponents() ? 1 << 24 : grey ? 0x01_0101 : 0x01_0000 >> (8 * band);
                readSamples(area, band, samples);
                for (int i = 0; i < argb.length; i++) {
                    argb[i] |= toByte(samples[i], maxSample) * channelMultiplier;
                }
            }
        } else if (RGB_TYPES.contains(image.getType())) {
            // Several times faster than getRGB, which calls the colour model for each pixel.
            int bands = model.getNumComponents();
            int[] samples =
                    image.getRaster().getPixels(area.x, area.y, area.width, area.height, new int[bands * argb.length]);
            for (int i = 0, offset = 0; i < argb.length; i++, offset += bands) {
                argb[i] = (bands == 4 ? samples[offset + 3] : 255) << 24
                        | samples[offset] << 16
                        | samples[offset + 1] << 8
                        | samples[offset + 2];
            }
        } else {
            image.getRGB(area.x, area.y, area.width, area.height, argb, 0, area.width);
        }
    }

    /** Floating-point samples and those wider than 16 bits are scaled to 16 bits. */
    private void readSamples(Rectangle area, int band, int[] samples) {
        Raster raster = image.getRaster();
        if (raster.getTransferType() == DataBuffer.TYPE_FLOAT || raster.getTransferType() == DataBuffer.TYPE_DOUBLE) {
            float[] fractions =
                    raster.getSamples(area.x, area.y, area.width, area.height, band, new float[samples.length]);
            Arrays.setAll(samples, i -> Math.round(Math.max(0, Math.min(fractions[i], 1)) * Character.MAX_VALUE));
            return;
        }
        raster.getSamples(area.x, area.y, area.width, area.height, band, samples);
        int extraBits = raster.getSampleModel().getSampleSize(band) - Character.SIZE;
        for (int i = 0; extraBits > 0 && i < samples.length; i++) {
            samples[i] >>>= extraBits;
        }
    }

    /** Returns the luma of {@code rgb}, with the weights of ITU-R BT.601. */
    static int toGrey(int rgb) {
        return (299 * (rgb >> 16 & 255) + 587 * (rgb >> 8 & 255) + 114 * (rgb & 255) + 500) / 1000;
    }

    static int compositeOverWhite(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 255) {
            return argb & 0xFF_FFFF;
        }
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= (255 - ((255 - (argb >> shift & 255)) * alpha + 127) / 255) << shift;
        }
        return rgb;
    }

    private static int toByte(int sample, int maxSample) {
        return maxSample == 255 ? sample : Math.min((sample * 255 + maxSample / 2) / maxSample, 255);
    }
}
