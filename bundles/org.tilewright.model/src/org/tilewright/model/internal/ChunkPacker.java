package org.tilewright.model.internal;

import java.util.Arrays;
import org.tilewright.model.Cell;
import org.tilewright.model.Chunk;

/** Turns cells into the most compact chunk. It reuses its tables, so one thread at a time. */
public final class ChunkPacker {
    public static final int MAX_PALETTE = 256;
    private static final int TABLE_MASK = 4 * MAX_PALETTE - 1;

    private final int side;
    private final long[] palette = new long[MAX_PALETTE];
    private final byte[] indices;
    /** Hash table from a cell to its palette index plus one. */
    private final short[] table = new short[TABLE_MASK + 1];

    public ChunkPacker(int side) {
        this.side = side;
        indices = new byte[side * side];
    }

    /** Packs the square whose first cell is at {@code offset} and whose rows start {@code stride} apart. */
    public Chunk pack(long[] cells, int offset, int stride) {
        if (isUniform(cells, offset, stride)) {
            return Chunk.uniform(cells[offset]);
        }
        Arrays.fill(table, (short) 0);
        int size = 0;
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                long cell = cells[offset + row * stride + column];
                int at = Cell.hash(cell) & TABLE_MASK;
                while (table[at] != 0 && palette[table[at] - 1] != cell) {
                    at = (at + 1) & TABLE_MASK;
                }
                if (table[at] == 0) {
                    if (size == MAX_PALETTE) {
                        return withoutPalette(cells, offset, stride);
                    }
                    palette[size++] = cell;
                    table[at] = (short) size;
                }
                indices[row * side + column] = (byte) (table[at] - 1);
            }
        }
        return new Chunk(Arrays.copyOf(palette, size), indices.clone());
    }

    private boolean isUniform(long[] cells, int offset, int stride) {
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                if (cells[offset + row * stride + column] != cells[offset]) {
                    return false;
                }
            }
        }
        return true;
    }

    private Chunk withoutPalette(long[] cells, int offset, int stride) {
        long[] values = new long[side * side];
        for (int row = 0; row < side; row++) {
            System.arraycopy(cells, offset + row * stride, values, row * side, side);
        }
        return new Chunk(values, null);
    }
}
