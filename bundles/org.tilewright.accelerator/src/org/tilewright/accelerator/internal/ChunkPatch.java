package org.tilewright.accelerator.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Chunk;
import org.tilewright.model.ChunkPacker;

/** The pending edits of one chunk: perhaps a replacement for all of it, then single cells in the order given. */
final class ChunkPatch {
    private static final short[] NO_INDICES = {};
    private static final long[] NO_CELLS = {};

    final int chunkX;
    final int chunkY;
    private @Nullable Chunk replacement;
    private short[] indices = NO_INDICES;
    private long[] cells = NO_CELLS;
    private int count;

    ChunkPatch(int chunkX, int chunkY) {
        this.chunkX = chunkX;
        this.chunkY = chunkY;
    }

    void set(int index, long cell) {
        if (count == cells.length) {
            indices = Arrays.copyOf(indices, Math.max(4, 2 * count));
            cells = Arrays.copyOf(cells, indices.length);
        }
        indices[count] = (short) index;
        cells[count++] = cell;
    }

    void replaceAll(Chunk chunk) {
        replacement = chunk;
        count = 0;
    }

    Chunk applyTo(Chunk old, ChunkPacker packer, int side, long[] scratch) {
        Chunk start = replacement == null ? old : replacement;
        if (count == 0) {
            return start;
        }
        start.read(0, scratch, 0, scratch.length);
        for (int i = 0; i < count; i++) {
            scratch[indices[i]] = cells[i];
        }
        return packer.pack(scratch, 0, side);
    }
}
