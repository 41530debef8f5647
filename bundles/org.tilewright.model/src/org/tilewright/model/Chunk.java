package org.tilewright.model;

import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A square block of cells, row by row. It is stored as one value when uniform, as a palette and a byte per cell when
 * it has up to 256 different cells, and cell by cell otherwise. Equal cells always give the same form.
 */
public final class Chunk {
    public static final Chunk EMPTY = new Chunk(new long[] {Cell.EMPTY}, null);

    private final long[] values;
    private final byte @Nullable [] indices;

    Chunk(long[] values, byte @Nullable [] indices) {
        this.values = values;
        this.indices = indices;
    }

    /** A chunk of any size that holds {@code cell} everywhere. */
    public static Chunk uniform(long cell) {
        return cell == Cell.EMPTY ? EMPTY : new Chunk(new long[] {cell}, null);
    }

    public boolean isUniform() {
        return values.length == 1;
    }

    public boolean isEmpty() {
        return isUniform() && values[0] == Cell.EMPTY;
    }

    public long get(int index) {
        if (indices != null) {
            return values[indices[index] & 0xFF];
        }
        return values[isUniform() ? 0 : index];
    }

    /** Copies {@code count} cells, starting with the one at {@code index}. */
    public void read(int index, long[] target, int offset, int count) {
        if (indices != null) {
            for (int i = 0; i < count; i++) {
                target[offset + i] = values[indices[index + i] & 0xFF];
            }
        } else if (isUniform()) {
            Arrays.fill(target, offset, offset + count, values[0]);
        } else {
            System.arraycopy(values, index, target, offset, count);
        }
    }

    /** Reports every value that occurs, at least once, usually without visiting the cells. */
    public void forEachValue(LongConsumer action) {
        for (long value : values) {
            action.accept(value);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Chunk chunk
                        && Arrays.equals(values, chunk.values)
                        && Arrays.equals(indices, chunk.indices));
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(values) + Arrays.hashCode(indices);
    }
}
