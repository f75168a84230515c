package dev.wayout.read.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.search.collections.IntList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The index of a STEP file's instances, by their names and by their types. Immutable. */
public final class StepFile {
    /** The first schema that the header names, in upper case; empty if there is none. */
    public final String schema;

    final NamedInput input;
    private final byte[] bytes;

    /** For each type, the offsets of the {@code #} of its instances, in file order. */
    private final Map<String, IntList> offsetsByType = new HashMap<>();

    /** A hash table with linear probing from the instances' numbers to their offsets. An offset of 0 is a free slot. */
    private long[] numbers = new long[1 << 10];

    private int[] offsets = new int[numbers.length];
    private int instanceCount;

    /**
     * Indexes {@code bytes}.
     *
     * @throws InvalidInputException if the file is truncated, or a statement is malformed
     */
    public StepFile(NamedInput input, byte[] bytes) {
        this.input = input;
        this.bytes = bytes;
        String schemaName = "";
        Lexer lexer = new Lexer(this, bytes, 0);
        lexer.skipStatement();
        for (String keyword = ""; !keyword.equals("END-ISO-10303-21"); ) {
            int offset = lexer.skipBlanks();
            if (lexer.consume('#')) {
                indexInstance(lexer.readInteger(), offset);
                lexer.expect('=');
                offsetsByType
                        .computeIfAbsent(lexer.readKeyword(), _ -> new IntList())
                        .add(offset);
                lexer.skipStatement();
                continue;
            }
            keyword = lexer.readKeyword();
            if (keyword.equals("FILE_SCHEMA")
                    && lexer.readList().stream().findFirst().orElse("") instanceof List<?> names
                    && !names.isEmpty()) {
                schemaName = names.getFirst().toString().strip().toUpperCase(Locale.ROOT);
            }
            if (!keyword.equals("END-ISO-10303-21")) {
                lexer.skipStatement();
            }
        }
        this.schema = schemaName;
    }

    /** The types that have instances, in upper case. */
    public Set<String> listTypes() {
        return Collections.unmodifiableSet(offsetsByType.keySet());
    }

    /** Parses the instances of exactly this {@code type}, which is in upper case, in file order. */
    public Stream<Instance> streamInstances(String type) {
        return Arrays.stream(offsetsByType.getOrDefault(type, new IntList()).toArray())
                .mapToObj(this::parseInstance);
    }

    Instance resolve(Lexer.Reference reference, Instance referrer) {
        int offset = offsets[findSlot(reference.number())];
        if (offset == 0) {
            throw referrer.createError(
                    "refers to #" + reference.number() + ", which is not in the file; export it again");
        }
        return parseInstance(offset);
    }

    InvalidInputException createError(int offset, String problem) {
        return input.error(
                new String(bytes, 0, Math.min(offset + 1, bytes.length), ISO_8859_1)
                        .lines()
                        .count(),
                problem);
    }

    private Instance parseInstance(int offset) {
        Lexer lexer = new Lexer(this, bytes, offset + 1);
        long number = lexer.readInteger();
        lexer.expect('=');
        return new Instance(this, offset, number, lexer.readKeyword(), lexer.readList());
    }

    private void indexInstance(long number, int offset) {
        if (2 * ++instanceCount > numbers.length) {
            long[] oldNumbers = numbers;
            int[] oldOffsets = offsets;
            numbers = new long[4 * oldNumbers.length];
            offsets = new int[numbers.length];
            for (int slot = 0; slot < oldNumbers.length; slot++) {
                if (oldOffsets[slot] != 0) {
                    putOffset(oldNumbers[slot], oldOffsets[slot]);
                }
            }
        }
        putOffset(number, offset);
    }

    private void putOffset(long number, int offset) {
        int slot = findSlot(number);
        if (offsets[slot] != 0) {
            throw createError(offset, "#" + number + " is defined twice; export the model again");
        }
        numbers[slot] = number;
        offsets[slot] = offset;
    }

    private int findSlot(long number) {
        // Numbers that are near each other share a cache line.
        int slot = (int) (((((number >>> 3) * 0x9E3779B97F4A7C15L) >>> 33) << 3) + (number & 7)) & (numbers.length - 1);
        while (offsets[slot] != 0 && numbers[slot] != number) {
            slot = (slot + 1) & (numbers.length - 1);
        }
        return slot;
    }
}
