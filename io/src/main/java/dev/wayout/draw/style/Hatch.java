package dev.wayout.draw.style;

/** A pattern over a cell's colour, so that no finding is shown by colour alone. Later constants take precedence. */
public enum Hatch {
    NONE,
    IGNORED,
    FURNITURE,
    CUT_OFF,
    UNDECIDED,
    OVER_LIMIT,
    CAUGHT;

    /** Returns the RGB of pixel ({@code x}, {@code y}), whose base colour is {@code colour}. */
    public int applyTo(int colour, int x, int y) {
        return switch (this) {
            case NONE -> colour;
            case IGNORED -> y % 8 == 0 ? Palette.CUT_OFF : Palette.BACKGROUND;
            case FURNITURE ->
                x % 5 == 0 && y % 5 == 0 ? Palette.DOOR : Palette.mix(Palette.BACKGROUND, Palette.DOOR, 0.2);
            case UNDECIDED ->
                Math.floorMod(x - y, 10) < 4
                        ? Palette.UNDECIDED
                        : Palette.mix(Palette.BACKGROUND, Palette.UNDECIDED, 0.25);
            case CUT_OFF -> (x + y) % 8 == 0 || (x - y) % 8 == 0 ? Palette.CLOSED : Palette.CUT_OFF;
            case OVER_LIMIT -> x % 7 < 3 && y % 7 < 3 ? Palette.OVER_LIMIT : Palette.mix(colour, 0xF3C6E2, 0.7);
            case CAUGHT -> (x + y) % 9 < 3 ? Palette.THREAT : Palette.mix(colour, 0xFBC49A, 0.7);
        };
    }
}
