package org.tilewright.model.internal;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;
import org.tilewright.model.Chunk;

/**
 * As {@link ChunkPacker}, for cells that come as numbers, such as a file's. Only the palette is translated, not each
 * cell. One thread at a time.
 */
public final class CodePacker {
    private static final int TABLE_BITS = 11;
    private static final int TABLE_MASK = (1 << TABLE_BITS) - 1;

    private final int side;
    private final IntToLongFunction cellOf;
    private final long[] palette = new long[ChunkPacker.MAX_PALETTE];

    /** Hash table: a palette index in the lowest byte, and above it its code's key. */
    private final long[] table = new long[TABLE_MASK + 1];

    private final int[] placesUsed = new int[ChunkPacker.MAX_PALETTE];
    private final int[] square;
    private int size;

    /** Code 0 must be the empty cell. Two codes may give the same cell only if that is the empty one. */
    public CodePacker(int side, IntToLongFunction cellOf) {
        this.side = side;
        this.cellOf = cellOf;
        square = new int[side * side];
    }

    /** Packs the square whose first code is at {@code offset}. Null if its cells have to be packed one by one. */
    public @Nullable Chunk pack(int[] codes, int offset, int stride) {
        for (int row = 0; row < side; row++) {
            System.arraycopy(codes, offset + row * stride, square, row * side, side);
        }
        if (Arrays.equals(square, 0, square.length - 1, square, 1, square.length)) {
            return Chunk.uniform(cellOf.applyAsLong(square[0]));
        }
        while (size > 0) {
            table[placesUsed[--size]] = 0;
        }
        byte[] indices = new byte[square.length];
        for (int i = indexKnown(indices, 0); i < indices.length; i = indexKnown(indices, i + 1)) {
            long entry = findOrAdd(square[i]);
            if (entry == 0) {
                return null;
            }
            indices[i] = (byte) entry;
        }
        return new Chunk(Arrays.copyOf(palette, size), indices);
    }

    /** Goes on until a code is not in its first place in the table, and returns where that is. */
    private int indexKnown(byte[] indices, int from) {
        for (int i = from; i < indices.length; i++) {
            int code = square[i];
            long entry = table[placeOf(code)];
            if (entry >> Byte.SIZE != keyOf(code)) {
                return i;
            }
            indices[i] = (byte) entry;
        }
        return indices.length;
    }

    /** 0 if the palette cannot take the code. */
    private long findOrAdd(int code) {
        int place = placeOf(code);
        while (table[place] != 0 && table[place] >> Byte.SIZE != keyOf(code)) {
            place = (place + 1) & TABLE_MASK;
        }
        if (table[place] == 0 && size < palette.length) {
            palette[size] = cellOf.applyAsLong(code);
            if (code == 0 || palette[size] != Cell.EMPTY) {
                table[place] = keyOf(code) << Byte.SIZE | size;
                placesUsed[size++] = place;
            }
        }
        return table[place];
    }

    /** Neighbouring tiles, and the flips of one tile, do not collide. */
    private static int placeOf(int code) {
        return (code ^ (code >>> (Integer.SIZE - TABLE_BITS))) & TABLE_MASK;
    }

    /** Never 0. */
    private static long keyOf(int code) {
        return 2L * code + 1;
    }
}
