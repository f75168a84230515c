package dev.wayout.read.input;

/** The units in which results are printed. */
public enum UnitSystem {
    METRIC,
    IMPERIAL
}
