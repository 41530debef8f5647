package org.tilewright.accelerator.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;
import org.tilewright.model.Chunk;

/**
 * The pending edits of one chunk: perhaps a replacement for all of it, then operations in the order given. An operation
 * is a word that holds its kind, a cell's index and a cell value, and some kinds have operands after it.
 */
public final class ChunkPatch {
    /** As the cell that an edit expects: any at all. */
    public static final long ANY = -1;

    private static final int SET = 0;
    /** Followed by the expected cell. */
    private static final int SET_IF = 1;
    /** Followed by the tile to replace. */
    private static final int REPLACE_TILE = 2;
    /** Followed by a mask for each row. Its value is the number of its source. */
    private static final int COPY = 3;

    private static final int KIND_SHIFT = 62;
    private static final int INDEX_MASK = (1 << (KIND_SHIFT - Cell.BITS)) - 1;
    /** Up to this many single cells are quicker to set one by one than by unpacking the chunk. */
    private static final int FEW_WORDS = 3;

    private static final int FAST_GROWTH_WORDS = 256;
    private static final int MAX_WORDS_REUSED = 512;
    private static final long[] NO_WORDS = {};
    private static final Chunk[] NO_SOURCES = {};

    private @Nullable Chunk replacement;
    private long[] words = NO_WORDS;
    private int count;
    private Chunk[] sources = NO_SOURCES;

    ChunkPatch() {}

    void set(int index, long expected, long cell) {
        if (expected == ANY) {
            add(SET, index, cell);
        } else {
            add(SET_IF, index, cell);
            add(expected);
        }
    }

    /** Both are without flags. */
    void replaceTile(long from, long to) {
        add(REPLACE_TILE, 0, to);
        add(from);
    }

    /** Takes the cells in {@code rows} from {@code source}. */
    void copy(Chunk source, long[] rows) {
        add(COPY, 0, sources.length);
        for (long row : rows) {
            add(row);
        }
        sources = Arrays.copyOf(sources, sources.length + 1);
        sources[sources.length - 1] = source;
    }

    boolean copies() {
        return sources.length > 0;
    }

    void replaceAll(Chunk chunk) {
        replacement = chunk;
        count = 0;
        sources = NO_SOURCES;
    }

    /** Returns false if it has grown too large to be worth keeping. */
    boolean clearForReuse() {
        replacement = null;
        count = 0;
        sources = NO_SOURCES;
        return words.length <= MAX_WORDS_REUSED;
    }

    Chunk applyTo(Chunk old, Scratch scratch, Events.Patch counts) {
        Chunk chunk = replacement == null ? old : replacement;
        int next = 0;
        for (; next < count && chunk.isUniform() && kindOf(words[next]) == REPLACE_TILE; next += 2) {
            chunk = Chunk.uniform(replaced(chunk.get(0), words[next + 1], valueOf(words[next])));
        }
        while (count <= FEW_WORDS && next < count && kindOf(words[next]) == SET && chunk.hasRoomInPalette()) {
            chunk = chunk.with(indexOf(words[next]), valueOf(words[next]));
            next++;
        }
        if (next == count) {
            return chunk;
        }
        counts.chunksUnpacked++;
        chunk.read(0, scratch.cells, 0, scratch.cells.length);
        while (next < count) {
            next = run(next, scratch.cells, scratch.side);
        }
        return scratch.pack();
    }

    /** Runs one operation, and returns where the next starts. */
    private int run(int at, long[] cells, int side) {
        long value = valueOf(words[at]);
        int index = indexOf(words[at]);
        switch (kindOf(words[at])) {
            case SET -> {
                cells[index] = value;
                return at + 1;
            }
            case SET_IF -> cells[index] = cells[index] == words[at + 1] ? value : cells[index];
            case REPLACE_TILE -> Arrays.setAll(cells, i -> replaced(cells[i], words[at + 1], value));
            default -> {
                for (int y = 0; y < side; y++) {
                    for (long row = words[at + 1 + y]; row != 0; row &= row - 1) {
                        int i = y * side + Long.numberOfTrailingZeros(row);
                        cells[i] = sources[(int) value].get(i);
                    }
                }
                return at + 1 + side;
            }
        }
        return at + 2;
    }

    private static long replaced(long cell, long from, long to) {
        if (Cell.withoutFlags(cell) != from) {
            return cell;
        }
        return to == Cell.EMPTY ? to : to | (cell & Cell.FLAGS);
    }

    private static int kindOf(long word) {
        return (int) (word >>> KIND_SHIFT);
    }

    private static int indexOf(long word) {
        return (int) (word >>> Cell.BITS) & INDEX_MASK;
    }

    private static long valueOf(long word) {
        return word & ((1L << Cell.BITS) - 1);
    }

    private void add(int kind, int index, long value) {
        add((long) kind << KIND_SHIFT | (long) index << Cell.BITS | value);
    }

    private void add(long word) {
        if (count == words.length) {
            words = Arrays.copyOf(words, count < FAST_GROWTH_WORDS ? Math.max(4, 4 * count) : 2 * count);
        }
        words[count++] = word;
    }
}
