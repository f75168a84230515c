package dev.wayout.model;

/** When a diagonal step may pass a wall. Unless it may squeeze, one open cell beside the step must also be free of threats. */
public enum Corners {
    /** Both cells beside the step must be open. */
    AVOID,
    /** One of them must be open. */
    CUT,
    /** Both may be walls. */
    SQUEEZE
}
