package org.tilewright.render;

import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;

/** Draws the runs of cells of one tile layer after another. One thread. */
final class CellRuns {
    private static final int RECENT = 1 << 10;

    private final Sprites sprites;
    private final SpriteSink sink;

    /** Spares most cells the look-up in the shared table. */
    private final long[] recentCells = new long[RECENT];

    private final Sprite[] recentSprites = new Sprite[RECENT];

    CellRuns(Sprites sprites, SpriteSink sink) {
        this.sprites = sprites;
        this.sink = sink;
    }

    Lattice.RunVisitor of(CellGrid cells, Projection projection) {
        int side = cells.chunkSize();
        int shift = Integer.numberOfTrailingZeros(side);
        return (column, row, columnStep, rowStep, count) -> {
            PixelPoint first = projection.lattice().cornerOf(column, row);
            PixelPoint step = projection
                    .lattice()
                    .cornerOf(column + columnStep, row + rowStep)
                    .plus(-first.x(), -first.y());
            for (int i = 0; i < count; ) {
                int x = column + i * columnStep;
                int y = row + i * rowStep;
                Chunk chunk = cells.chunk(x >> shift, y >> shift);
                int end = Math.min(count, i + Math.min(stepsLeft(x, columnStep, side), stepsLeft(y, rowStep, side)));
                int index = (y & (side - 1)) << shift | (x & (side - 1));
                for (i = chunk.isEmpty() ? end : i; i < end; i++, index += rowStep * side + columnStep) {
                    long cell = chunk.get(index);
                    if (cell != Cell.EMPTY) {
                        sink.sprite(
                                spriteOf(cell),
                                first.x() + i * step.x() + projection.offsetX(),
                                first.y() + i * step.y() + projection.offsetY());
                    }
                }
            }
        };
    }

    /** How many cells of a run, from this one on, lie in this chunk as far as one axis goes. */
    private static int stepsLeft(int place, int step, int side) {
        int within = place & (side - 1);
        return step == 0 ? side : (step > 0 ? side - 1 - within : within) / Math.abs(step) + 1;
    }

    private Sprite spriteOf(long cell) {
        int at = Cell.hash(cell) & (RECENT - 1);
        if (recentCells[at] != cell) {
            recentCells[at] = cell;
            recentSprites[at] = sprites.of(cell);
        }
        return recentSprites[at];
    }
}
