package dev.wayout.search.collections;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class UnionFindTest {

    @Test
    void rootsAreMinimaAndLabelsFollowRootOrder() {
        UnionFind sets = new UnionFind(7);
        sets.union(6, 5);
        sets.union(4, 5);
        sets.union(6, 1);
        sets.union(3, 0);
        sets.union(1, 4);
        assertThat(sets.findRoot(5)).isEqualTo(1);
        assertThat(sets.setCount()).isEqualTo(3);
        assertThat(sets.drainToLabels()).containsExactly(0, 1, 2, 0, 1, 1, 1);
    }
}
