package org.tilewright.model.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.tilewright.model.Progress;
import org.tilewright.model.Shift;
import org.tilewright.model.TileRect;

/** A sparse, mutable set of cells, in blocks of 64 rows. In a row, bit n is column n. */
public final class Bitplane {
    public static final int SIDE = Long.SIZE;

    private static final int SHIFT = 6;
    private static final int MAX_BLOCKS = 1 << 20;
    private static final long EVEN_COLUMNS = 0x5555_5555_5555_5555L;

    /** Shared by all solid blocks, and never written to. */
    private static final long[] SOLID =
            LongStream.generate(() -> -1L).limit(SIDE).toArray();

    private static final long[] BLANK = new long[SIDE];

    /** None is blank. */
    private final Map<Long, Block> blocks = new HashMap<>();

    public boolean contains(int x, int y) {
        return (rowsOf(x >> SHIFT, y >> SHIFT)[y & (SIDE - 1)] >>> x & 1) != 0;
    }

    /** As {@link #contains} for some cells of a row. Neighbours in {@code columns} share the look-up of their block. */
    public void sampleRow(int[] columns, int y, boolean[] target, int offset) {
        long row = 0;
        for (int i = 0; i < columns.length; i++) {
            if (i == 0 || columns[i] >> SHIFT != columns[i - 1] >> SHIFT) {
                row = rowsOf(columns[i] >> SHIFT, y >> SHIFT)[y & (SIDE - 1)];
            }
            target[offset + i] = (row >>> columns[i] & 1) != 0;
        }
    }

    /** The 64 cells from x,y to the right. */
    public long row(int x, int y) {
        int offset = x & (SIDE - 1);
        long left = rowsOf(x >> SHIFT, y >> SHIFT)[y & (SIDE - 1)];
        return offset == 0 ? left : left >>> offset | rowsOf((x >> SHIFT) + 1, y >> SHIFT)[y & (SIDE - 1)] << -offset;
    }

    public void add(int x, int y) {
        addRow(x, y, 1);
    }

    /** Adds those of the 64 cells from x,y to the right whose bits are set. */
    public void addRow(int x, int y, long cells) {
        int offset = x & (SIDE - 1);
        addAligned(x >> SHIFT, y, cells << offset);
        addAligned((x >> SHIFT) + 1, y, offset == 0 ? 0 : cells >>> -offset);
    }

    public void add(TileRect area) {
        TileRect span = area.inBlocksOf(SIDE, SIDE);
        if (span.cellCount() > MAX_BLOCKS) {
            throw new IllegalArgumentException("An area of " + area.width() + "x" + area.height() + " is too large");
        }
        for (int blockY = span.y(); blockY < span.bottom(); blockY++) {
            for (int blockX = span.x(); blockX < span.right(); blockX++) {
                TileRect part = new TileRect(blockX << SHIFT, blockY << SHIFT, SIDE, SIDE).intersection(area);
                if (part.cellCount() == SIDE * SIDE) {
                    put(blockX, blockY, SOLID);
                    continue;
                }
                for (int y = part.y(); y < part.bottom(); y++) {
                    addAligned(blockX, y, -1L >>> -part.width() << part.x());
                }
            }
        }
    }

    /** It costs as much as the area has blocks, or the plane if that has fewer. */
    public long cellCountIn(TileRect area) {
        TileRect span = area.inBlocksOf(SIDE, SIDE);
        if (span.cellCount() > blocks.size()) {
            return blocks.values().stream()
                    .mapToLong(block -> block.cellCountIn(area))
                    .sum();
        }
        long count = 0;
        for (int blockY = span.y(); blockY < span.bottom(); blockY++) {
            for (int blockX = span.x(); blockX < span.right(); blockX++) {
                Block block = blocks.get(keyOf(blockX, blockY));
                count += block == null ? 0 : block.cellCountIn(area);
            }
        }
        return count;
    }

    public TileRect bounds() {
        TileRect bounds = TileRect.NONE;
        for (Block block : blocks.values()) {
            TileRect whole = new TileRect(block.x << SHIFT, block.y << SHIFT, SIDE, SIDE);
            if (!bounds.contains(whole)) {
                bounds = bounds.union(block.rows == SOLID ? whole : block.bounds());
            }
        }
        return bounds;
    }

    public boolean hasSameCellsAs(Bitplane other) {
        return blocks.size() == other.blocks.size()
                && blocks.values().stream()
                        .allMatch(block -> Arrays.equals(block.rows, other.rowsOf(block.x, block.y)));
    }

    /** {@code rule} joins a row of each, and gives 0 for two of 0. */
    public Bitplane combined(Bitplane other, LongBinaryOperator rule) {
        return combined(other, rule, Stream.concat(blocks.values().stream(), other.blocks.values().stream()));
    }

    /** It costs only as much as the smaller of the two. */
    public Bitplane intersection(Bitplane other) {
        Bitplane smaller = blocks.size() < other.blocks.size() ? this : other;
        return combined(other, (ours, theirs) -> ours & theirs, smaller.blocks.values().stream());
    }

    private Bitplane combined(Bitplane other, LongBinaryOperator rule, Stream<Block> places) {
        Bitplane result = new Bitplane();
        places.forEach(block -> {
            long[] ours = rowsOf(block.x, block.y);
            long[] theirs = other.rowsOf(block.x, block.y);
            if ((ours == SOLID || ours == BLANK) && (theirs == SOLID || theirs == BLANK)) {
                result.put(block.x, block.y, rule.applyAsLong(ours[0], theirs[0]) == 0 ? BLANK : SOLID);
            } else {
                long[] rows = new long[SIDE];
                Arrays.setAll(rows, y -> rule.applyAsLong(ours[y], theirs[y]));
                result.put(block.x, block.y, rows);
            }
        });
        return result;
    }

    public Bitplane moved(Shift shift) {
        Bitplane result = new Bitplane();
        for (Block block : blocks.values()) {
            int left = block.x << SHIFT;
            for (int row = 0; row < SIDE; row++) {
                int y = (block.y << SHIFT) + row;
                if (shift.columns()) {
                    result.addRow(shift.x(left, y), shift.y(left, y), block.rows[row] & EVEN_COLUMNS);
                    result.addRow(shift.x(left, y), shift.y(left + 1, y), block.rows[row] & ~EVEN_COLUMNS);
                } else {
                    result.addRow(shift.x(left, y), shift.y(left, y), block.rows[row]);
                }
            }
        }
        List.copyOf(result.blocks.values()).forEach(block -> result.put(block.x, block.y, block.rows));
        return result;
    }

    /** Visits each chunk of {@code side} cells that has some of the set, and reports how far it is. */
    public void forEachChunk(int side, Progress progress, ChunkRows visitor) {
        int perBlock = SIDE / side;
        long[] rows = new long[side];
        int done = 0;
        for (Block block : blocks.values()) {
            progress.report((double) done++ / blocks.size());
            for (int chunk = 0; chunk < perBlock * perBlock; chunk++) {
                long any = 0;
                for (int y = 0; y < side; y++) {
                    rows[y] = block.rows[chunk / perBlock * side + y] >>> (chunk % perBlock * side) & -1L >>> -side;
                    any |= rows[y];
                }
                if (any != 0) {
                    visitor.visit(block.x * perBlock + chunk % perBlock, block.y * perBlock + chunk / perBlock, rows);
                }
            }
        }
    }

    private void addAligned(int blockX, int y, long cells) {
        long[] rows = cells == 0 ? SOLID : rowsOf(blockX, y >> SHIFT);
        if (rows == BLANK) {
            rows = new long[SIDE];
            blocks.put(keyOf(blockX, y >> SHIFT), new Block(blockX, y >> SHIFT, rows));
        }
        if (rows != SOLID) {
            rows[y & (SIDE - 1)] |= cells;
        }
    }

    private void put(int blockX, int blockY, long[] rows) {
        if (!Arrays.equals(rows, BLANK)) {
            blocks.put(keyOf(blockX, blockY), new Block(blockX, blockY, Arrays.equals(rows, SOLID) ? SOLID : rows));
        }
    }

    private long[] rowsOf(int blockX, int blockY) {
        Block block = blocks.get(keyOf(blockX, blockY));
        return block == null ? BLANK : block.rows;
    }

    /** An odd factor keeps keys apart, and spreads neighbours over the table. */
    private static long keyOf(int blockX, int blockY) {
        return ((long) blockX << Integer.SIZE | Integer.toUnsignedLong(blockY)) * 0x9E37_79B9_7F4A_7C15L;
    }

    /** Receives a chunk's place, counted in chunks, and its rows, which it may change but not keep. */
    public interface ChunkRows {
        void visit(int chunkX, int chunkY, long[] rows);
    }

    private static final class Block {
        private final int x;
        private final int y;
        private final long[] rows;

        Block(int x, int y, long[] rows) {
            this.x = x;
            this.y = y;
            this.rows = rows;
        }

        long cellCountIn(TileRect area) {
            TileRect part = new TileRect(x << SHIFT, y << SHIFT, SIDE, SIDE).intersection(area);
            if (rows == SOLID || part.isEmpty()) {
                return part.cellCount();
            }
            long count = 0;
            for (int row = part.y(); row < part.bottom(); row++) {
                count += Long.bitCount(rows[row & (SIDE - 1)] & -1L >>> -part.width() << part.x());
            }
            return count;
        }

        TileRect bounds() {
            long columns = 0;
            long used = 0;
            for (int row = 0; row < SIDE; row++) {
                columns |= rows[row];
                used |= rows[row] == 0 ? 0 : 1L << row;
            }
            return TileRect.spanning(
                    (x << SHIFT) + Long.numberOfTrailingZeros(columns),
                    (y << SHIFT) + Long.numberOfTrailingZeros(used),
                    (x << SHIFT) + SIDE - 1 - Long.numberOfLeadingZeros(columns),
                    (y << SHIFT) + SIDE - 1 - Long.numberOfLeadingZeros(used));
        }
    }
}
