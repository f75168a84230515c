package dev.wayout.read.layer;

import java.util.Locale;

/** What the shapes on a layer mean. */
public enum Role {
    /** They obstruct. On a drawing, their door swings become doors. */
    WALL,
    /** They are a door wherever they span a gap in a wall, and obstruct nothing. */
    DOOR,
    /** They are only shown. */
    HIDE;

    /** The name in options and in JSON. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
