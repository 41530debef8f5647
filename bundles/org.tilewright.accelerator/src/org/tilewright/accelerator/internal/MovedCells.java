package org.tilewright.accelerator.internal;

import org.tilewright.accelerator.Ink;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;
import org.tilewright.model.Shift;
import org.tilewright.model.TileRect;

/** The tiles of a grid, moved. Chunks that land on chunks are shared and not copied. */
public final class MovedCells implements Ink {
    private final CellGrid cells;
    private final Shift back;

    public MovedCells(CellGrid cells, Shift shift) {
        this.cells = cells;
        back = shift.reversed();
    }

    @Override
    public long at(int x, int y) {
        return cells.get(back.x(x, y), back.y(x, y));
    }

    @Override
    public Chunk chunkAt(int chunkX, int chunkY, int side) {
        int left = chunkX * side;
        int top = chunkY * side;
        if (back.isRigid() && side == cells.chunkSize() && back.across() % side == 0 && back.down() % side == 0) {
            return cells.chunk(chunkX + back.across() / side, chunkY + back.down() / side);
        }
        // One more cell all round, for the lines that slip.
        TileRect source = new TileRect(left + back.across() - 1, top + back.down() - 1, side + 2, side + 2);
        if (cells.hasNoChunkIn(source)) {
            return Chunk.EMPTY;
        }
        long[] around = new long[(int) source.cellCount()];
        cells.read(source, around);
        Scratch scratch = Scratch.of(side);
        for (int y = top, i = 0; y < top + side; y++) {
            for (int x = left; x < left + side; x++) {
                scratch.cells[i++] = around[(back.y(x, y) - source.y()) * source.width() + back.x(x, y) - source.x()];
            }
        }
        return scratch.pack();
    }
}
