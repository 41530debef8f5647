package org.tilewright.accelerator.internal;

import java.util.HashMap;
import java.util.Map;
import org.tilewright.accelerator.Ink;
import org.tilewright.model.Chunk;
import org.tilewright.model.TileRect;

/** A block of cells that repeats from the map's origin. Chunks that start alike are made once. */
public final class FillPattern implements Ink {
    private final int width;
    private final int height;
    private final long[] cells;
    private final Map<TileRect, Chunk> byStart = new HashMap<>();

    public FillPattern(int width, long[] block) {
        if (width < 1 || block.length == 0 || block.length % width != 0) {
            throw new IllegalArgumentException(block.length + " cells are no pattern " + width + " wide");
        }
        this.width = width;
        cells = block.clone();
        height = block.length / width;
    }

    @Override
    public long at(int x, int y) {
        return cells[Math.floorMod(y, height) * width + Math.floorMod(x, width)];
    }

    @Override
    public Chunk chunkAt(int chunkX, int chunkY, int side) {
        if (cells.length == 1) {
            return Chunk.uniform(cells[0]);
        }
        return byStart.computeIfAbsent(
                new TileRect(Math.floorMod(chunkX * side, width), Math.floorMod(chunkY * side, height), side, side),
                start -> Ink.super.chunkAt(chunkX, chunkY, side));
    }
}
