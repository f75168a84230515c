package dev.wayout.read.options;

/** What a picture shows in colour. */
public enum HeatMapValue {
    DISTANCE,
    LEAVE_BY,
    RSET,
    MARGIN;

    /** Whether an evacuation has it, and not a survey. */
    public boolean isOfEvacuation() {
        return this == RSET || this == MARGIN;
    }
}
