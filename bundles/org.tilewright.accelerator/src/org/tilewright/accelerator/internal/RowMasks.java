package org.tilewright.accelerator.internal;

import java.util.Arrays;
import org.tilewright.model.Chunk;
import org.tilewright.model.TileRect;

/** Sets of a chunk's cells as a {@code long} for each row, in which bit n is column n. */
final class RowMasks {
    private RowMasks() {}

    /** The lowest {@code width} bits, from 1 to 64. */
    static long row(int width) {
        return -1L >>> (Long.SIZE - width);
    }

    /** {@code part} is not empty and lies within one chunk. */
    static long[] of(TileRect part, int side) {
        long[] rows = new long[side];
        int top = part.y() & (side - 1);
        Arrays.fill(rows, top, top + part.height(), row(part.width()) << (part.x() & (side - 1)));
        return rows;
    }

    /** Takes the cells of {@code chunk} that are not {@code cell} out of {@code rows}. */
    static void keepEqual(long[] rows, Chunk chunk, long cell) {
        for (int y = 0; y < rows.length; y++) {
            long equal = 0;
            for (int x = 0; x < rows.length; x++) {
                equal |= chunk.get(y * rows.length + x) == cell ? 1L << x : 0;
            }
            rows[y] &= equal;
        }
    }
}
