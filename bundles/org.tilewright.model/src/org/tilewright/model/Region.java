package org.tilewright.model;

import org.jspecify.annotations.Nullable;
import org.tilewright.model.internal.Bitplane;

/** An immutable set of cells of any shape, such as a selection. It costs a bit for each cell, and less where it is solid. */
public final class Region {
    public static final Region EMPTY = new Region(new Bitplane());

    private final Bitplane bits;
    private final TileRect bounds;

    private Region(Bitplane bits) {
        this.bits = bits;
        bounds = bits.bounds();
    }

    /** More than about four billion cells are an {@link IllegalArgumentException}. */
    public static Region of(TileRect area) {
        Bitplane bits = new Bitplane();
        bits.add(area);
        return new Region(bits);
    }

    /** The plane must not change from now on. Not API. */
    public static Region of(Bitplane bits) {
        return new Region(bits);
    }

    /** Just the cells that differ. It costs as much as their chunks are many. Not API. */
    public static Region between(CellGrid before, CellGrid after) {
        int side = after.chunkSize();
        Bitplane changed = new Bitplane();
        after.forEachDifference(before, TileRect.EVERYWHERE, (chunkX, chunkY, chunk) -> {
            Chunk old = before.chunk(chunkX, chunkY);
            for (int y = 0; y < side; y++) {
                long row = 0;
                for (int x = 0; x < side; x++) {
                    row |= chunk.get(y * side + x) == old.get(y * side + x) ? 0 : 1L << x;
                }
                changed.addRow(chunkX * side, chunkY * side + y, row);
            }
        });
        return new Region(changed);
    }

    /** The smallest rectangle around it. */
    public TileRect bounds() {
        return bounds;
    }

    public boolean isEmpty() {
        return bounds.isEmpty();
    }

    public boolean contains(int x, int y) {
        return bits.contains(x, y);
    }

    public long cellCount() {
        return bits.cellCountIn(bounds);
    }

    /** In no particular order. Not API. */
    public void forEachCell(CellVisitor visitor) {
        bits.forEachChunk(Long.SIZE, Progress.IGNORED, (blockX, blockY, rows) -> {
            for (int y = 0; y < rows.length; y++) {
                for (long row = rows[y]; row != 0; row &= row - 1) {
                    visitor.visit(blockX * Long.SIZE + Long.numberOfTrailingZeros(row), blockY * Long.SIZE + y);
                }
            }
        });
    }

    public Region union(Region other) {
        return new Region(bits.combined(other.bits, (ours, theirs) -> ours | theirs));
    }

    public Region minus(Region other) {
        return new Region(bits.combined(other.bits, (ours, theirs) -> ours & ~theirs));
    }

    public Region intersection(Region other) {
        return new Region(bits.intersection(other.bits));
    }

    /** The part of it that lies in {@code area}, which may be of any size. */
    public Region within(TileRect area) {
        return isEmpty() || area.contains(bounds) ? this : intersection(of(area.intersection(bounds)));
    }

    public Region moved(Shift shift) {
        return new Region(bits.moved(shift));
    }

    /** Not API. */
    public Bitplane bits() {
        return bits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Region region && bounds.equals(region.bounds) && bits.hasSameCellsAs(region.bits);
    }

    @Override
    public int hashCode() {
        return bounds.hashCode();
    }

    @Override
    public String toString() {
        return cellCount() + " cells in " + bounds;
    }

    /** Hears of one cell. Not API. */
    public interface CellVisitor {
        void visit(int x, int y);
    }
}
