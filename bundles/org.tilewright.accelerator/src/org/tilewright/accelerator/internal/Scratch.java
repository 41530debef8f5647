package org.tilewright.accelerator.internal;

import java.util.HashMap;
import java.util.Map;
import org.tilewright.model.Chunk;
import org.tilewright.model.internal.ChunkPacker;

/** One thread's buffers for unpacking and packing chunks of one size. */
public final class Scratch {
    private static final ThreadLocal<Map<Integer, Scratch>> BY_SIZE = ThreadLocal.withInitial(HashMap::new);

    final int side;
    final long[] cells;
    private final ChunkPacker packer;

    private Scratch(int side) {
        this.side = side;
        cells = new long[side * side];
        packer = new ChunkPacker(side);
    }

    /** Do not hold it across a call into other people's code. */
    public static Scratch of(int chunkSize) {
        return BY_SIZE.get().computeIfAbsent(chunkSize, Scratch::new);
    }

    /** The cells of a whole chunk, row by row. */
    public Chunk pack(long[] square) {
        return packer.pack(square, 0, side);
    }

    Chunk pack() {
        return pack(cells);
    }
}
