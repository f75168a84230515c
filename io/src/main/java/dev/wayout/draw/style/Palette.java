package dev.wayout.draw.style;

import java.util.Arrays;
import java.util.List;

/**
 * RGB colours that remain distinguishable with common colour vision deficiencies. Most are from the Okabe-Ito
 * palette, and {@code HEAT} follows ColorBrewer's YlGnBu, whose lightness is monotonic.
 */
@SuppressWarnings("MutablePublicArray") // The module does not export it, and gradients are sampled for each pixel.
public final class Palette {
    public static final int BACKGROUND = 0xFFFFFF;
    public static final int FOREGROUND = 0x1B1F24;
    public static final int WALL = 0x3D434C;
    public static final int FLOOR = 0xF7F7F4;
    public static final int NEAR_WALL = 0xC9CDD3;
    public static final int CUT_OFF = 0xD5D5D5;
    public static final int EXIT = 0x009E73;
    public static final int GIVEN_WALL = 0x454B54;
    public static final int CLOSED = 0x8A8F98;
    public static final int THREAT = 0xD55E00;
    public static final int LINK = 0x7B52AB;
    public static final int DOOR = 0x8C6D31;
    public static final int ROUTE = 0x0072B2;
    public static final int FARTHEST = 0xE3143C;
    public static final int UNDECIDED = 0xE69F00;
    public static final int OVER_LIMIT = 0xB0307F;

    public static final int[] HEAT = {0xFFFFD9, 0xEDF8B1, 0xC7E9B4, 0x7FCDBB, 0x41B6C4, 0x1D91C0, 0x225EA8};
    public static final int[] URGENCY = {0x7A0177, 0xC51B8A, 0xF768A1, 0xFA9FB5, 0xFCC5C0, 0xFEEBE2};
    public static final int[] RSET = {0xEDF8B1, 0xC7E9B4, 0x7FCDBB, 0x41B6C4, 0x1D91C0, 0x225EA8};
    public static final int[] MARGIN = {0x225EA8, 0x1D91C0, 0x41B6C4, 0x7FCDBB, 0xC7E9B4, 0xEDF8B1};
    public static final int[] EXITS = {0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0x8C6D31};
    public static final int[] FIRE = {0xF08A45, 0xFDE0BE};
    public static final int[] TERRAIN = {0xE6DDC3, 0x8C7851};
    public static final int[] ROUTES = {0x0072B2, 0xE69F00, 0xCC79A7, 0x56B4E9, 0x000000, 0x8C6D31, 0x7B52AB, 0x999933};

    private Palette() {}

    /** Returns {@code colour} as {@code #rrggbb}. */
    public static String formatColour(int colour) {
        return "#%06x".formatted(colour);
    }

    public static List<String> formatColours(int[] colours) {
        return Arrays.stream(colours).mapToObj(Palette::formatColour).toList();
    }

    /** Interpolates evenly spaced {@code stops} at {@code value}, which is clamped to [0, {@code maxValue}]. */
    public static int sampleGradient(int[] stops, double value, double maxValue) {
        double position = maxValue == 0 ? 0 : Math.clamp(value / maxValue, 0, 1) * (stops.length - 1);
        int stop = Math.min((int) position, stops.length - 2);
        return mix(stops[stop], stops[stop + 1], position - stop);
    }

    /** The multiply blend mode. */
    public static int multiply(int upper, int lower) {
        int product = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            product |= ((upper >> shift & 255) * (lower >> shift & 255) / 255) << shift;
        }
        return product;
    }

    public static int mix(int from, int to, double fraction) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) ((from >> shift & 255) * (1 - fraction) + (to >> shift & 255) * fraction + 0.5) << shift;
        }
        return mixed;
    }
}
