package org.tilewright.model;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.internal.ChunkPacker;

/**
 * A square block of cells, row by row. It is stored as one value when uniform, as a palette and a byte per cell when
 * it has up to 256 different cells, and cell by cell otherwise. Equal cells always give the same form.
 */
public final class Chunk {
    public static final Chunk EMPTY = new Chunk(new long[] {Cell.EMPTY}, null);

    /** The object and the headers of its arrays. */
    private static final int OVERHEAD_BYTES = 56;

    /** Lets a large uniform area share one chunk. Threads may race here, since a chunk's fields are final. */
    private static final @Nullable Chunk[] RECENT_UNIFORM = new Chunk[256];

    private final long[] values;
    private final byte @Nullable [] indices;

    /** Not API. */
    public Chunk(long[] values, byte @Nullable [] indices) {
        this.values = values;
        this.indices = indices;
    }

    /** A chunk of any size that holds {@code cell} everywhere. */
    public static Chunk uniform(long cell) {
        if (cell == Cell.EMPTY) {
            return EMPTY;
        }
        int slot = Cell.hash(cell) & (RECENT_UNIFORM.length - 1);
        Chunk chunk = RECENT_UNIFORM[slot];
        if (chunk == null || chunk.values[0] != cell) {
            chunk = new Chunk(new long[] {cell}, null);
            RECENT_UNIFORM[slot] = chunk;
        }
        return chunk;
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

    /** Whether {@link #with} may be called: there is a palette, with room for one more. Not API. */
    public boolean hasRoomInPalette() {
        return indices != null && values.length < ChunkPacker.MAX_PALETTE;
    }

    /** A copy with one cell changed. It renumbers the palette, which is cheaper than packing the cells anew. Not API. */
    public Chunk with(int index, long cell) {
        byte[] changed = Objects.requireNonNull(indices).clone();
        int entry = 0;
        while (entry < values.length && values[entry] != cell) {
            entry++;
        }
        changed[index] = (byte) entry;
        long[] palette = new long[Math.max(values.length, entry + 1)];
        short[] newEntryPlusOne = new short[palette.length];
        int used = 0;
        for (int i = 0; i < changed.length; i++) {
            int old = changed[i] & 0xFF;
            if (newEntryPlusOne[old] == 0) {
                palette[used++] = old == entry ? cell : values[old];
                newEntryPlusOne[old] = (short) used;
            }
            changed[i] = (byte) (newEntryPlusOne[old] - 1);
        }
        return used == 1
                ? uniform(cell)
                : new Chunk(used == palette.length ? palette : Arrays.copyOf(palette, used), changed);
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

    /** Whether some cell is {@code tile}, flipped or not. It usually looks only at the palette. */
    public boolean hasTile(long tile) {
        for (long value : values) {
            if (Cell.withoutFlags(value) == tile) {
                return true;
            }
        }
        return false;
    }

    /** Gives the index of each cell that is {@code tile}, flipped or not. Not API. */
    public void forEachIndexOf(long tile, int side, IntConsumer action) {
        if (indices == null) {
            IntStream.range(0, side * side)
                    .filter(index -> Cell.withoutFlags(get(index)) == tile)
                    .forEach(action);
            return;
        }
        for (int entry = 0; entry < values.length; entry++) {
            if (Cell.withoutFlags(values[entry]) == tile) {
                // An entry's first use is no earlier than its place in the palette.
                for (int index = entry; index < indices.length; index++) {
                    if (indices[index] == (byte) entry) {
                        action.accept(index);
                    }
                }
            }
        }
    }

    /** How many cells are not empty. */
    public int filledCount(int side) {
        if (isUniform() || !hasTile(Cell.EMPTY)) {
            return isEmpty() ? 0 : side * side;
        }
        int count = 0;
        for (int index = 0; index < side * side; index++) {
            count += get(index) == Cell.EMPTY ? 0 : 1;
        }
        return count;
    }

    /** The smallest rectangle around the cells that are not empty, if the chunk covers {@code area}. */
    public TileRect filledBounds(TileRect area) {
        if (isUniform() || !hasTile(Cell.EMPTY)) {
            return isEmpty() ? TileRect.NONE : area;
        }
        long columns = 0;
        long rows = 0;
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                long filled = get(y * area.width() + x) == Cell.EMPTY ? 0 : 1;
                columns |= filled << x;
                rows |= filled << y;
            }
        }
        return TileRect.spanning(
                area.x() + Long.numberOfTrailingZeros(columns),
                area.y() + Long.numberOfTrailingZeros(rows),
                area.x() + Long.SIZE - 1 - Long.numberOfLeadingZeros(columns),
                area.y() + Long.SIZE - 1 - Long.numberOfLeadingZeros(rows));
    }

    int heapBytes() {
        return OVERHEAD_BYTES + values.length * Long.BYTES + (indices == null ? 0 : indices.length);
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
