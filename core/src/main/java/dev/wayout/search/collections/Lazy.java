package dev.wayout.search.collections;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread-safe, lazily initialized value. */
public final class Lazy<T> {

    /** Cleared after initialization, to release what it captures. */
    private @Nullable Supplier<T> supplier;

    private volatile @Nullable T value;

    public Lazy(Supplier<T> supplier) {
        this.supplier = supplier;
    }

    public static <T> Lazy<T> of(T result) {
        return new Lazy<>(() -> result);
    }

    public T get() {
        T result = value;
        return result != null ? result : initialize();
    }

    /** The value, or null if it is not initialized yet. */
    public @Nullable T peek() {
        return value;
    }

    private synchronized T initialize() {
        T result = value;
        if (result == null) {
            result = Objects.requireNonNull(supplier).get();
            supplier = null;
            value = result;
        }
        return result;
    }
}
