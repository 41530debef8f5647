package org.tilewright.accelerator.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Chunk;
import org.tilewright.model.ChunkPacker;
import org.tilewright.model.TileRect;

/** The pending edits of one layer: a hash table of chunk patches. */
public final class LayerPatch {
    private final int layerId;
    private final int side;
    private final int shift;
    private final List<ChunkPatch> patches = new ArrayList<>();
    private @Nullable ChunkPatch[] table = new ChunkPatch[16];

    LayerPatch(int layerId, int chunkSize) {
        this.layerId = layerId;
        side = chunkSize;
        shift = Integer.numberOfTrailingZeros(chunkSize);
    }

    int layerId() {
        return layerId;
    }

    public void set(int x, int y, long cell) {
        patch(x >> shift, y >> shift).set((y & (side - 1)) << shift | (x & (side - 1)), cell);
    }

    public void fill(TileRect area, long cell) {
        Chunk uniform = Chunk.uniform(cell);
        TileRect chunks = area.inBlocksOf(side, side);
        for (int chunkY = chunks.y(); chunkY < chunks.bottom(); chunkY++) {
            for (int chunkX = chunks.x(); chunkX < chunks.right(); chunkX++) {
                TileRect part = new TileRect(chunkX << shift, chunkY << shift, side, side).intersection(area);
                if (part.cellCount() == side * (long) side) {
                    patch(chunkX, chunkY).replaceAll(uniform);
                } else {
                    setEach(part, cell);
                }
            }
        }
    }

    CellGrid applyTo(CellGrid cells) {
        CellGridBuilder result = cells.toBuilder();
        ChunkPacker packer = new ChunkPacker(side);
        long[] scratch = new long[side * side];
        for (ChunkPatch patch : patches) {
            Chunk old = cells.chunk(patch.chunkX, patch.chunkY);
            result.put(patch.chunkX, patch.chunkY, patch.applyTo(old, packer, side, scratch));
        }
        return result.build();
    }

    private void setEach(TileRect area, long cell) {
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                set(x, y, cell);
            }
        }
    }

    private ChunkPatch patch(int chunkX, int chunkY) {
        int at = placeOf(chunkX, chunkY);
        ChunkPatch patch = table[at];
        if (patch == null) {
            patch = new ChunkPatch(chunkX, chunkY);
            table[at] = patch;
            patches.add(patch);
            if (patches.size() > table.length / 2) {
                table = new ChunkPatch[table.length * 4];
                patches.forEach(each -> table[placeOf(each.chunkX, each.chunkY)] = each);
            }
        }
        return patch;
    }

    private int placeOf(int chunkX, int chunkY) {
        int mask = table.length - 1;
        int at = Cell.hash((long) chunkY << 24 ^ chunkX) & mask;
        for (ChunkPatch patch = table[at];
                patch != null && (patch.chunkX != chunkX || patch.chunkY != chunkY);
                patch = table[at]) {
            at = (at + 1) & mask;
        }
        return at;
    }
}
