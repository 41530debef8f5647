package org.tilewright.accelerator.internal;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** What 8x8 chunks of a layer hold. In a set of chunks, bit n is the chunk in row n / 8 and column n % 8. */
final class RegionSummary {
    static final int SHIFT = 3;
    static final int SIDE = 1 << SHIFT;

    /** The region's first chunk. */
    final int chunkX;

    final int chunkY;
    final long occupiedChunks;
    final long occupiedCells;
    final TileRect bounds;
    /** Ascending, without flags. */
    private final long[] tiles;

    private final long[] chunksByTile;

    RegionSummary(CellGrid cells, TilePoint region) {
        chunkX = region.x() << SHIFT;
        chunkY = region.y() << SHIFT;
        // Keyed by tile id and slot, which spares boxing a cell for each entry of each palette.
        ChunkTable<long[]> found = new ChunkTable<>();
        long chunks = 0;
        long count = 0;
        TileRect box = TileRect.NONE;
        for (int n = 0; n < SIDE * SIDE; n++) {
            Chunk chunk = cells.chunk(chunkX + n % SIDE, chunkY + n / SIDE);
            if (!chunk.isEmpty()) {
                long bit = 1L << n;
                chunks |= bit;
                count += chunk.filledCount(cells.chunkSize());
                box = box.union(chunk.filledBounds(cells.areaOf(chunkX + n % SIDE, chunkY + n / SIDE)));
                chunk.forEachValue(cell -> chunksOf(cell, found)[0] |= bit);
            }
        }
        occupiedChunks = chunks;
        occupiedCells = count;
        bounds = box;
        LongStream.Builder kinds = LongStream.builder();
        found.forEach((id, slot, unused) -> kinds.add(slot == 0 ? Cell.EMPTY : Cell.of(slot, id)));
        tiles = kinds.build().sorted().toArray();
        chunksByTile =
                Arrays.stream(tiles).map(tile -> chunksOf(tile, found)[0]).toArray();
    }

    private static long[] chunksOf(long cell, ChunkTable<long[]> found) {
        long[] chunks = found.get(Cell.tileId(cell), Cell.slot(cell));
        if (chunks == null) {
            chunks = new long[1];
            found.add(Cell.tileId(cell), Cell.slot(cell), chunks);
        }
        return chunks;
    }

    long chunksWith(long tile) {
        int at = Arrays.binarySearch(tiles, tile);
        return at < 0 ? 0 : chunksByTile[at];
    }

    LongStream tiles() {
        return Arrays.stream(tiles).filter(tile -> tile != Cell.EMPTY);
    }

    /** Gives the cells that have {@code tile}. {@code cells} must be as they were when this was made. */
    void forEachCellOf(long tile, CellGrid cells, Place action) {
        int side = cells.chunkSize();
        forEachIn(
                chunksWith(tile),
                (x, y) -> cells.chunk(x, y)
                        .forEachIndexOf(
                                tile, side, index -> action.at(x * side + index % side, y * side + index / side)));
    }

    /** Gives the chunk coordinates of each member of a set of this region's chunks. */
    void forEachIn(long chunks, Place action) {
        for (long left = chunks; left != 0; left &= left - 1) {
            int n = Long.numberOfTrailingZeros(left);
            action.at(chunkX + n % SIDE, chunkY + n / SIDE);
        }
    }

    interface Place {
        void at(int x, int y);
    }
}
