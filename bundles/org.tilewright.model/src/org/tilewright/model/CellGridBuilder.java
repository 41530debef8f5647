package org.tilewright.model;

import org.jspecify.annotations.Nullable;

/** Makes a changed copy of a grid, copying each touched node once. One thread at a time. */
public final class CellGridBuilder {
    private CellGrid base;
    private @Nullable Object baseRoot;
    private @Nullable Object root;
    private @Nullable ChunkPacker packer;

    CellGridBuilder(CellGrid base, @Nullable Object baseRoot) {
        this.base = base;
        this.baseRoot = baseRoot;
        this.root = baseRoot;
    }

    /** Replaces one chunk, and returns false if it was equal already. */
    public boolean put(int chunkX, int chunkY, Chunk chunk) {
        if (ChunkTree.get(root, chunkX, chunkY).equals(chunk)) {
            return false;
        }
        root = ChunkTree.put(root, baseRoot, chunkX, chunkY, chunk);
        return true;
    }

    /** Overwrites {@code area} with {@code cells}, given row by row. */
    public CellGridBuilder write(TileRect area, long[] cells) {
        TileRect chunks = base.chunksOf(area);
        for (int chunkY = chunks.y(); chunkY < chunks.bottom(); chunkY++) {
            for (int chunkX = chunks.x(); chunkX < chunks.right(); chunkX++) {
                put(chunkX, chunkY, overwritten(chunkX, chunkY, area, cells));
            }
        }
        return this;
    }

    /** Returns the grid so far, which is the very one it started from if nothing changed. Building may go on. */
    public CellGrid build() {
        if (root != baseRoot) {
            base = new CellGrid(base.chunkSize(), root);
            baseRoot = root;
        }
        return base;
    }

    private Chunk overwritten(int chunkX, int chunkY, TileRect area, long[] cells) {
        int side = base.chunkSize();
        if (packer == null) {
            packer = new ChunkPacker(side);
        }
        TileRect whole = base.areaOf(chunkX, chunkY);
        TileRect part = whole.intersection(area);
        int first = (part.y() - area.y()) * area.width() + part.x() - area.x();
        if (part.equals(whole)) {
            return packer.pack(cells, first, area.width());
        }
        long[] merged = new long[side * side];
        ChunkTree.get(root, chunkX, chunkY).read(0, merged, 0, merged.length);
        for (int row = 0; row < part.height(); row++) {
            int at = (part.y() - whole.y() + row) * side + part.x() - whole.x();
            System.arraycopy(cells, first + row * area.width(), merged, at, part.width());
        }
        return packer.pack(merged, 0, side);
    }
}
