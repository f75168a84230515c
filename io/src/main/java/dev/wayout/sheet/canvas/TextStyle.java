package dev.wayout.sheet.canvas;

import java.awt.Color;

/** The font size in canvas units, the weight and the colour of text. */
public record TextStyle(double size, boolean isBold, Color colour) {
    public static final Color INK = new Color(0x1B1F24);
    public static final TextStyle BODY = new TextStyle(7, false, INK);
    public static final TextStyle CAPTION = new TextStyle(6, false, new Color(0x555C66));

    public double getLineHeight() {
        return 1.25 * size;
    }

    /** Returns the distance from the top of a line to its baseline. */
    public double getAscent() {
        return 0.97 * size;
    }

    public TextStyle withSize(double newSize) {
        return new TextStyle(newSize, isBold, colour);
    }

    public TextStyle withColour(Color newColour) {
        return new TextStyle(size, isBold, newColour);
    }

    public TextStyle toBold() {
        return new TextStyle(size, true, colour);
    }
}
