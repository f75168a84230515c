package dev.wayout.search.collections;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A pool of reusable search state, so that a query's cost depends only on the cells that it visits. One idle object is
 * strongly referenced; further ones, which only concurrent queries need, are weakly referenced.
 */
public final class ObjectPool<K> {

    private final Supplier<K> factory;
    private final Consumer<K> reset;
    private final Deque<WeakReference<K>> weakIdle = new ArrayDeque<>(0);
    private @Nullable K strongIdle;

    /** @param reset restores an object to its initial state after each use */
    public ObjectPool(Supplier<K> factory, Consumer<K> reset) {
        this.reset = reset;
        this.factory = factory;
    }

    /**
     * Applies {@code action} to a cleared object. If it throws, the object is discarded, since its state is undefined.
     */
    public <R> R use(Function<K, R> action) {
        K object = acquire();
        if (object == null) {
            object = factory.get();
        }
        R result = action.apply(object);
        reset.accept(object);
        release(object);
        return result;
    }

    private synchronized @Nullable K acquire() {
        K object = strongIdle;
        strongIdle = null;
        while (object == null && !weakIdle.isEmpty()) {
            object = weakIdle.pop().get();
        }
        return object;
    }

    private synchronized void release(K object) {
        if (strongIdle == null) {
            strongIdle = object;
        } else {
            weakIdle.push(new WeakReference<>(object));
        }
    }
}
