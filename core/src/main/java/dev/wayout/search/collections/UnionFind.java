package dev.wayout.search.collections;

import java.util.Arrays;

/** Disjoint sets of the integers in [0, {@code size}), with path halving. The root of a set is its minimum. */
public final class UnionFind {
    private final int[] parents;
    private int setCount;

    public UnionFind(int size) {
        parents = new int[size];
        Arrays.setAll(parents, element -> element);
        setCount = size;
    }

    public int findRoot(int element) {
        int current = element;
        while (parents[current] != current) {
            parents[current] = parents[parents[current]];
            current = parents[current];
        }
        return current;
    }

    public void union(int first, int second) {
        int firstRoot = findRoot(first);
        int secondRoot = findRoot(second);
        parents[Math.max(firstRoot, secondRoot)] = Math.min(firstRoot, secondRoot);
        setCount -= firstRoot == secondRoot ? 0 : 1;
    }

    public int setCount() {
        return setCount;
    }

    /** Returns each element's set number, counted from 0 in root order. It reuses the array, so it must be the last call. */
    public int[] drainToLabels() {
        for (int element = 0, nextLabel = 0; element < parents.length; element++) {
            parents[element] = parents[element] == element ? nextLabel++ : parents[parents[element]];
        }
        return parents;
    }
}
