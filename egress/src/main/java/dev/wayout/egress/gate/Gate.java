package dev.wayout.egress.gate;

import dev.wayout.egress.network.Passage;
import dev.wayout.model.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A cut that passes people at a limited rate, in both directions together.
 *
 * @param clearWidth 0 if it is unknown
 * @param flow in persons a second
 * @param flowPerMetre what each further metre of width would add
 * @param side one of the compartments beside it
 * @param passage null for a narrowing
 */
public record Gate(
        int index,
        Cell cell,
        double clearWidth,
        double flow,
        double flowPerMetre,
        Compartment side,
        @Nullable Passage passage) {
    /** Returns its name; it is empty for a narrowing and for some links. */
    public String name() {
        return passage == null ? "" : passage.name();
    }
}
