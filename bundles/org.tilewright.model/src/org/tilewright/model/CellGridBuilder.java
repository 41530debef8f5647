package org.tilewright.model;

import org.jspecify.annotations.Nullable;
import org.tilewright.model.internal.ChunkPacker;

/** Makes a changed copy of a grid, copying each touched node once. One thread at a time. */
public final class CellGridBuilder {
    private CellGrid base;
    private @Nullable Object baseRoot;
    private @Nullable Object root;
    private @Nullable ChunkPacker packer;
    /** The lowest node of the last chunk put. It is the builder's own, so the chunk's neighbours need no walk. */
    private @Nullable Object @Nullable [] leaf;

    private int leafX;
    private int leafY;

    CellGridBuilder(CellGrid base, @Nullable Object baseRoot) {
        this.base = base;
        this.baseRoot = baseRoot;
        this.root = baseRoot;
    }

    public Chunk get(int chunkX, int chunkY) {
        if (leaf != null && ChunkTree.shareLeaf(chunkX, chunkY, leafX, leafY)) {
            return ChunkTree.asChunk(leaf[ChunkTree.childIndex(chunkX, chunkY, 0)]);
        }
        return ChunkTree.get(root, chunkX, chunkY);
    }

    /** Replaces one chunk, and returns false if it was equal already. */
    public boolean put(int chunkX, int chunkY, Chunk chunk) {
        if (get(chunkX, chunkY).equals(chunk)) {
            return false;
        }
        if (leaf != null && !chunk.isEmpty() && ChunkTree.shareLeaf(chunkX, chunkY, leafX, leafY)) {
            leaf[ChunkTree.childIndex(chunkX, chunkY, 0)] = chunk;
        } else {
            root = ChunkTree.put(root, baseRoot, chunkX, chunkY, chunk);
            leaf = ChunkTree.leafOf(root, chunkX, chunkY);
            leafX = chunkX;
            leafY = chunkY;
        }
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
            leaf = null;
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
        get(chunkX, chunkY).read(0, merged, 0, merged.length);
        for (int row = 0; row < part.height(); row++) {
            int at = (part.y() - whole.y() + row) * side + part.x() - whole.x();
            System.arraycopy(cells, first + row * area.width(), merged, at, part.width());
        }
        return packer.pack(merged, 0, side);
    }
}
