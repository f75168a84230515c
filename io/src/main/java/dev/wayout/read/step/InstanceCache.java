package dev.wayout.read.step;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Evaluates each instance once, and detects circular references. Not thread-safe. */
public final class InstanceCache<T> {
    private final Function<Instance, T> evaluator;
    private final Map<Long, T> values = new HashMap<>();
    private final Set<Long> pending = new HashSet<>();

    /** {@code evaluator} may call this cache for the instances that its argument refers to. */
    public InstanceCache(Function<Instance, T> evaluator) {
        this.evaluator = evaluator;
    }

    /** Evaluates the instance that {@code reference} refers to. */
    public T get(Parameter reference) {
        T value = values.get(reference.getReferencedNumber());
        return value != null ? value : get(reference.toInstance());
    }

    public T get(Instance instance) {
        T value = values.get(instance.number);
        if (value != null) {
            return value;
        }
        if (!pending.add(instance.number)) {
            throw instance.createError("is part of a circular reference; export the model again");
        }
        try {
            value = evaluator.apply(instance);
            values.put(instance.number, value);
            return value;
        } finally {
            pending.remove(instance.number);
        }
    }
}
