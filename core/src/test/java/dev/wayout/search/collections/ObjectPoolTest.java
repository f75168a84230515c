package dev.wayout.search.collections;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObjectPoolTest {
    private static final class PooledState {}

    @Test
    void retainsOneIdleObjectAndReleasesTheRest() {
        List<WeakReference<PooledState>> created = new ArrayList<>();
        ObjectPool<PooledState> pool = new ObjectPool<>(
                () -> {
                    PooledState state = new PooledState();
                    created.add(new WeakReference<>(state));
                    return state;
                },
                state -> {});
        pool.use(first -> pool.use(second -> pool.use(third -> 0)));
        System.gc();
        assertThat(created).hasSize(3).filteredOn(state -> state.get() != null).hasSize(1);
        pool.use(kept -> 0);
        assertThat(created).hasSize(3);
    }
}
