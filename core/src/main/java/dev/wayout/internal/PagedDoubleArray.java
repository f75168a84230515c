package dev.wayout.internal;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable, paged array of doubles. Edited copies share pages, and all pages of default values are one instance.
 */
@SuppressWarnings("ReferenceEquality") // Shared pages are detected by identity.
public final class PagedDoubleArray {
    private static final int PAGE_SHIFT = 9;
    private static final int PAGE_SIZE = 1 << PAGE_SHIFT;

    private final double[][] pages;
    private final double[] blank;
    final int nonDefaultCount;

    private PagedDoubleArray(double[][] pages, double[] blank, int nonDefaultCount) {
        this.pages = pages;
        this.blank = blank;
        this.nonDefaultCount = nonDefaultCount;
    }

    /** Returns null if every value is {@code defaultValue}. */
    public static @Nullable PagedDoubleArray of(int size, double defaultValue, IntToDoubleFunction values) {
        PagedDoubleArray array = blank(size, defaultValue);
        int nonDefaultCount = 0;
        for (int cell = 0; cell < size; cell++) {
            double value = values.applyAsDouble(cell);
            if (value != defaultValue) {
                if (array.pages[cell >>> PAGE_SHIFT] == array.blank) {
                    array.pages[cell >>> PAGE_SHIFT] = array.blank.clone();
                }
                array.pages[cell >>> PAGE_SHIFT][cell % PAGE_SIZE] = value;
                nonDefaultCount++;
            }
        }
        return nonDefaultCount == 0 ? null : new PagedDoubleArray(array.pages, array.blank, nonDefaultCount);
    }

    /** Returns a copy with one value changed. As argument and as result, null means that every value is the default. */
    public static @Nullable PagedDoubleArray with(
            @Nullable PagedDoubleArray array, int size, double defaultValue, int cell, double value) {
        double oldValue = array == null ? defaultValue : array.at(cell);
        if (oldValue == value) {
            return array;
        }
        PagedDoubleArray before = array == null ? blank(size, defaultValue) : array;
        int nonDefaultCount =
                before.nonDefaultCount + (oldValue == defaultValue ? 1 : 0) - (value == defaultValue ? 1 : 0);
        double[][] pages = before.pages.clone();
        pages[cell >>> PAGE_SHIFT] = pages[cell >>> PAGE_SHIFT].clone();
        pages[cell >>> PAGE_SHIFT][cell % PAGE_SIZE] = value;
        return nonDefaultCount == 0 ? null : new PagedDoubleArray(pages, before.blank, nonDefaultCount);
    }

    private static PagedDoubleArray blank(int size, double defaultValue) {
        double[] blank = new double[PAGE_SIZE];
        Arrays.fill(blank, defaultValue);
        double[][] pages = new double[(size >>> PAGE_SHIFT) + 1][];
        Arrays.fill(pages, blank);
        return new PagedDoubleArray(pages, blank, 0);
    }

    public double at(int cell) {
        return pages[cell >>> PAGE_SHIFT][cell & (PAGE_SIZE - 1)];
    }

    /**
     * Calls {@code visitor} with each index at which two arrays of equal size differ. Returns false as soon as it does.
     */
    static boolean forEachDifference(
            @Nullable PagedDoubleArray first, @Nullable PagedDoubleArray second, IntPredicate visitor) {
        if (first == null) {
            return second == null || forEachDifference(second, null, visitor);
        }
        for (int page = 0; page < first.pages.length; page++) {
            double[] firstPage = first.pages[page];
            double[] secondPage = second == null ? first.blank : second.pages[page];
            boolean same = firstPage == secondPage
                    || (firstPage == first.blank && second != null && secondPage == second.blank);
            for (int offset = 0; offset < PAGE_SIZE && !same; offset++) {
                if (firstPage[offset] != secondPage[offset] && !visitor.test(page * PAGE_SIZE + offset)) {
                    return false;
                }
            }
        }
        return true;
    }
}
