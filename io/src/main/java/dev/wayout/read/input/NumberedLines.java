package dev.wayout.read.input;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;

/**
 * Lines of text with their line numbers. Consecutive short lines of equal length share a buffer, so that a tall, narrow
 * map takes no more memory than a square one. Not thread-safe.
 */
public final class NumberedLines extends AbstractList<String> implements RandomAccess {
    private static final int MAX_PACKED_LINE_LENGTH = 256;
    private static final int MAX_BLOCK_LENGTH = 1 << 16;

    /** Lines of {@code width} characters each, from the index {@code first} up to that of the next block. */
    private record Block(int first, long lineNumber, int width, CharSequence text) {}

    private final List<Block> blocks = new ArrayList<>();
    private int size;

    /** Access is mostly sequential, so each search starts at the last block used. */
    private int lastBlockIndex;

    @SuppressWarnings("UnnecessaryStringBuilder") // Later lines are appended to it.
    public void append(long lineNumber, String line) {
        Block last = blocks.isEmpty() ? null : blocks.getLast();
        if (last == null
                || last.width != line.length()
                || last.lineNumber + size - last.first != lineNumber
                || last.width > MAX_PACKED_LINE_LENGTH
                || last.text.length() >= MAX_BLOCK_LENGTH) {
            blocks.add(new Block(size, lineNumber, line.length(), line));
        } else if (last.text instanceof StringBuilder buffer) {
            buffer.append(line);
        } else {
            blocks.set(
                    blocks.size() - 1,
                    new Block(last.first, last.lineNumber, last.width, new StringBuilder(last.text).append(line)));
        }
        size++;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public String get(int index) {
        Block block = findBlock(index);
        int from = (index - block.first) * block.width;
        return block.text.subSequence(from, from + block.width).toString();
    }

    public char charAt(int index, int position) {
        Block block = findBlock(index);
        return block.text.charAt((index - block.first) * block.width + position);
    }

    /** Returns the line number in the file of the element at {@code index}. */
    public long lineNumber(int index) {
        Block block = findBlock(index);
        return block.lineNumber + index - block.first;
    }

    /** Applies {@code mapper} to the lines in [from, to), keeping their line numbers. */
    public NumberedLines map(int from, int to, UnaryOperator<String> mapper) {
        NumberedLines mapped = new NumberedLines();
        for (int i = from; i < to; i++) {
            mapped.append(lineNumber(i), mapper.apply(get(i)));
        }
        return mapped;
    }

    public NumberedLines map(UnaryOperator<String> mapper) {
        return map(0, size, mapper);
    }

    private Block findBlock(int index) {
        Objects.checkIndex(index, size);
        while (blocks.get(lastBlockIndex).first > index) {
            lastBlockIndex--;
        }
        while (lastBlockIndex + 1 < blocks.size() && blocks.get(lastBlockIndex + 1).first <= index) {
            lastBlockIndex++;
        }
        return blocks.get(lastBlockIndex);
    }
}
