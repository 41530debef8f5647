package org.tilewright.accelerator;

import java.util.Arrays;
import org.tilewright.accelerator.internal.FillPattern;
import org.tilewright.accelerator.internal.MovedCells;
import org.tilewright.accelerator.internal.Scratch;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;
import org.tilewright.model.Shift;

/** What to paint in each cell. Where it gives the empty cell, it leaves the layer as it is. One thread uses it at a time. */
public interface Ink {
    long at(int x, int y);

    static Ink of(long cell) {
        return repeating(1, cell);
    }

    /** A block of cells, given row by row, that repeats from the map's origin. */
    static Ink repeating(int width, long... cells) {
        return new FillPattern(width, cells);
    }

    /** The tiles of a grid, moved. */
    static Ink from(CellGrid cells, Shift shift) {
        return new MovedCells(cells, shift);
    }

    /** Its cells in one chunk. Inks override it to be quicker, and to share chunks. Not API. */
    default Chunk chunkAt(int chunkX, int chunkY, int side) {
        long[] cells = new long[side * side];
        Arrays.setAll(cells, i -> at(chunkX * side + i % side, chunkY * side + i / side));
        return Scratch.of(side).pack(cells);
    }
}
