package dev.wayout.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** A copy-on-write bit set, stored as pages of words that edited copies share. */
@SuppressWarnings("ReferenceEquality") // Shared pages are detected by identity.
public final class PagedBitSet {
    private static final int PAGE_SHIFT = 8;
    private static final int WORDS_PER_PAGE = 1 << PAGE_SHIFT;

    private PagedBitSet() {}

    public static long[][] of(long[] words) {
        long[][] pages = new long[(words.length + WORDS_PER_PAGE - 1) / WORDS_PER_PAGE][];
        Arrays.setAll(
                pages,
                page -> Arrays.copyOfRange(
                        words, page * WORDS_PER_PAGE, Math.min((page + 1) * WORDS_PER_PAGE, words.length)));
        return pages;
    }

    /** Returns a copy with each index in {@code bits} set to {@code value}. */
    public static long[][] with(long[][] pages, int[] bits, boolean value) {
        long[][] copy = pages.clone();
        for (int bit : bits) {
            int page = bit >>> (6 + PAGE_SHIFT);
            if (isSet(copy, bit) != value) {
                copy[page] = copy[page] == pages[page] ? pages[page].clone() : copy[page];
                copy[page][(bit >>> 6) % WORDS_PER_PAGE] ^= 1L << bit;
            }
        }
        return copy;
    }

    public static boolean isSet(long[][] pages, int bit) {
        return (word(pages, bit >>> 6) >>> bit & 1) != 0;
    }

    static long word(long[][] pages, int word) {
        return pages[word >>> PAGE_SHIFT][word & (WORDS_PER_PAGE - 1)];
    }

    public static int count(long[][] pages) {
        int count = 0;
        for (long[] page : pages) {
            for (long word : page) {
                count += Long.bitCount(word);
            }
        }
        return count;
    }

    static BitSet toBitSet(long[][] pages) {
        long[] words = new long[(pages.length - 1) * WORDS_PER_PAGE + pages[pages.length - 1].length];
        for (int page = 0; page < pages.length; page++) {
            System.arraycopy(pages[page], 0, words, page * WORDS_PER_PAGE, pages[page].length);
        }
        return BitSet.valueOf(words);
    }

    /**
     * Calls {@code visitor} with each bit index at which two sets of equal size differ. Returns false as soon as it
     * does.
     */
    static boolean forEachDifference(long[][] first, long[][] second, IntPredicate visitor) {
        for (int page = 0; page < first.length; page++) {
            for (int word = 0; first[page] != second[page] && word < first[page].length; word++) {
                for (long bits = first[page][word] ^ second[page][word]; bits != 0; bits &= bits - 1) {
                    if (!visitor.test(64 * (page * WORDS_PER_PAGE + word) + Long.numberOfTrailingZeros(bits))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
