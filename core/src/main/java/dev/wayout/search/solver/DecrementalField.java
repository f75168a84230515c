package dev.wayout.search.solver;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A field that is updated locally when sources or links are removed. Not thread-safe. */
public interface DecrementalField {

    /** Returns a view that reflects the most recent removal. */
    SolvedField getSolution();

    /**
     * Undoes the previous removal, then removes {@code sources} and the links named {@code link}. Calls {@code onAffected}
     * with each cell whose path used them.
     */
    void removeSources(int[] sources, @Nullable String link, IntConsumer onAffected);
}
