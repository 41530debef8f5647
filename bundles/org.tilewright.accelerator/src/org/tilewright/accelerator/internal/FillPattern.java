package org.tilewright.accelerator.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;
import org.tilewright.model.Chunk;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** A block of cells that repeats from the map's origin, cut into chunks. Chunks that start alike are made once. */
public final class FillPattern {
    private final int width;
    private final int height;
    private final long[] cells;
    private final int side;
    private final boolean hasGaps;
    private final Map<TilePoint, Chunk> byStart = new HashMap<>();
    private final @Nullable Chunk uniform;

    public FillPattern(int width, long[] cells, int chunkSize) {
        this.width = width;
        this.cells = cells;
        height = cells.length / width;
        side = chunkSize;
        hasGaps = cells.length > 1 && Arrays.stream(cells).anyMatch(cell -> cell == Cell.EMPTY);
        uniform = cells.length == 1 ? Chunk.uniform(cells[0]) : null;
    }

    /** Paints the cells of a chunk that are in {@code rows}, or all of them if that is null. */
    void paint(int chunkX, int chunkY, long @Nullable [] rows, ChunkPatch patch) {
        Chunk source = uniform != null ? uniform : chunkAt(chunkX, chunkY);
        if (rows == null && !hasGaps) {
            patch.replaceAll(source);
            return;
        }
        long[] painted = rows == null ? RowMasks.of(new TileRect(0, 0, side, side), side) : rows;
        if (hasGaps) {
            long[] gaps = painted.clone();
            RowMasks.keepEqual(gaps, source, Cell.EMPTY);
            Arrays.setAll(painted, y -> painted[y] & ~gaps[y]);
        }
        patch.copy(source, painted);
    }

    private Chunk chunkAt(int chunkX, int chunkY) {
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
