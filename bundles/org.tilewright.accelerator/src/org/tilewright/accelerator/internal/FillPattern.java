package org.tilewright.accelerator.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;
import org.tilewright.model.Chunk;
import org.tilewright.model.TilePoint;

/** A block of cells that repeats from the map's origin, cut into chunks. Chunks that start alike are made once. */
public final class FillPattern {
    private final int width;
    private final int height;
    private final long[] cells;
    private final int side;
    private final Map<TilePoint, Chunk> byStart = new HashMap<>();
    private final @Nullable Chunk uniform;

    /** In a block of several cells, {@code gap} takes the place of the empty ones. */
    public FillPattern(int width, long[] block, long gap, int chunkSize) {
        this.width = width;
        cells = Arrays.stream(block)
                .map(cell -> cell == Cell.EMPTY ? gap : cell)
                .toArray();
        height = block.length / width;
        side = chunkSize;
        uniform = block.length == 1 ? Chunk.uniform(block[0]) : null;
    }

    Chunk chunkAt(int chunkX, int chunkY) {
        if (uniform != null) {
            return uniform;
        }
        TilePoint corner = new TilePoint(Math.floorMod(chunkX * side, width), Math.floorMod(chunkY * side, height));
        return byStart.computeIfAbsent(corner, start -> {
            Scratch scratch = Scratch.of(side);
            Arrays.setAll(
                    scratch.cells,
                    i -> cells[(start.y() + i / side) % height * width + (start.x() + i % side) % width]);
            return scratch.pack();
        });
    }
}
