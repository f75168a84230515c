package dev.wayout.egress;

import java.util.Locale;

/** A value of an egress check. Lengths are in metres. */
public enum Rule {
    /** The longest travel distance. */
    LIMIT,
    /** The longest way to a choice of routes or to an exit. */
    COMMON_PATH,
    /** The longest common path along corridors. */
    DEAD_END,
    /** The square metres that one occupant takes. It checks nothing by itself. */
    AREA_PER_PERSON,
    /** The clear width that each occupant needs. */
    WIDTH_PER_PERSON,
    /** The same on links. */
    STAIR_WIDTH_PER_PERSON,
    /** The widths must suffice with any one door, link or exit lost. Its value is not used. */
    DISCOUNT_EXIT,
    /** The least clear width of a way out. */
    MIN_WIDTH,
    /** The most occupants of a room or a floor with one way out. */
    SINGLE_EXIT_OCCUPANTS,
    /** The least distance between two ways out, as a fraction of the diagonal. */
    EXIT_SEPARATION;

    /** The name in JSON and in options, such as {@code common-path}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
