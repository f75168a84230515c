package dev.wayout.search.graph;

import dev.wayout.model.Heading;
import org.jspecify.annotations.Nullable;

/** Headings as integers: the ordinals of {@link Heading}, with the four cardinal ones first. */
@SuppressWarnings("MutablePublicArray") // Hot loops read the steps, and the package is no API.
public final class HeadingCodes {

    public static final int COUNT = 8;
    public static final int STRAIGHT = 4;
    /** The code for a source, or for a cell without a step. */
    public static final int NONE = 8;

    /** The code for traversing a link. */
    public static final int LINK = 9;

    private static final Heading[] HEADINGS = Heading.values();
    public static final int[] ROW_STEP = new int[COUNT];
    public static final int[] COL_STEP = new int[COUNT];

    private static final int[] BY_STEP = new int[9];

    static {
        BY_STEP[4] = NONE;
        for (int heading = 0; heading < COUNT; heading++) {
            ROW_STEP[heading] = HEADINGS[heading].rowStep();
            COL_STEP[heading] = HEADINGS[heading].colStep();
            BY_STEP[ROW_STEP[heading] * 3 + COL_STEP[heading] + 4] = heading;
        }
    }

    private HeadingCodes() {}

    /** The heading of a step whose parts are each -1, 0 or 1. */
    public static int of(int rowStep, int colStep) {
        return BY_STEP[rowStep * 3 + colStep + 4];
    }

    /** Returns null for {@link #NONE} and {@link #LINK}. */
    public static @Nullable Heading heading(int heading) {
        return heading < COUNT ? HEADINGS[heading] : null;
    }

    public static int opposite(int heading) {
        return heading ^ 2;
    }

    public static boolean isDiagonal(int heading) {
        return heading >> 2 == 1;
    }
}
