package dev.wayout.internal;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** Lazy lists that compute each element on access. */
public final class ListViews {
    private ListViews() {}

    public static <T> List<T> of(int size, IntFunction<T> item) {
        class View extends AbstractList<T> implements RandomAccess {
            @Override
            public T get(int index) {
                return item.apply(Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        }
        return new View();
    }
}
