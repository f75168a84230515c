package dev.wayout.search.collections;

import dev.wayout.model.Cell;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * The connected components of a cell set, by descending size, then in row-major order. A noisy map has millions, so
 * only the largest {@code EAGER_COUNT} are sorted until a later one is requested.
 */
public final class RankedComponents<T> extends AbstractList<T> {
    private static final int EAGER_COUNT = 32;

    private final BiFunction<Cell, Integer, T> factory;
    private final CellSet cells;
    private final boolean eightConnected;
    private final int count;
    private final long[] largest = new long[EAGER_COUNT];
    private final Lazy<long[]> all = new Lazy<>(this::rankAll);

    /**
     * @param cells must not be modified afterwards
     * @param factory creates an element from a component's first cell and its cell count
     */
    public RankedComponents(CellSet cells, boolean eightConnected, BiFunction<Cell, Integer, T> factory) {
        this.factory = factory;
        this.cells = cells;
        this.eightConnected = eightConnected;
        Arrays.fill(largest, Long.MAX_VALUE);
        this.count = forEachRank(rank -> {
            if (rank < largest[EAGER_COUNT - 1]) {
                largest[EAGER_COUNT - 1] = rank;
                Arrays.sort(largest);
            }
        });
    }

    @Override
    public int size() {
        return count;
    }

    @Override
    public T get(int index) {
        long rank = Objects.checkIndex(index, count) < EAGER_COUNT ? largest[index] : all.get()[index];
        return factory.apply(cells.grid().cell((int) rank), (int) -(rank >> 32));
    }

    private long[] rankAll() {
        LongStream.Builder ranks = LongStream.builder();
        forEachRank(ranks);
        return ranks.build().sorted().toArray();
    }

    /** Visits each component's sort key, {@code -size << 32 | firstCell}, and returns the component count. */
    private int forEachRank(LongConsumer visitor) {
        CellSet remaining = cells.copy();
        int componentCount = 0;
        for (int first = remaining.next(0); first >= 0; first = remaining.next(first), componentCount++) {
            visitor.accept((long) -remaining.removeComponent(first, eightConnected) << 32 | first);
        }
        return componentCount;
    }
}
