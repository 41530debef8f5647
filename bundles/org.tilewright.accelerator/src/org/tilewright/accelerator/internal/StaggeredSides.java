package org.tilewright.accelerator.internal;

import org.tilewright.model.Grid;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.CellSpace;

/** Which cells of a staggered or hexagonal map share a side, a chunk's row of bits at a time. */
final class StaggeredSides {
    private static final long EVEN_COLUMNS = 0x5555_5555_5555_5555L;

    /** By a row's parity, then a step down and a step across from -1: the columns that have a neighbour there. */
    private final long[][][] touching = new long[2][3][3];

    StaggeredSides(Grid grid) {
        CellSpace space = new CellSpace(grid);
        for (int y = 0; y < 2; y++) {
            for (int x = 0; x < 2; x++) {
                for (TilePoint next : space.neighboursOf(x, y)) {
                    touching[y][next.y() - y + 1][next.x() - x + 1] |= EVEN_COLUMNS << x;
                }
            }
        }
    }

    /** The cells of row {@code y} that touch one of {@code cells}, which lie in the row {@code down} below it. */
    long beside(long cells, int y, int down) {
        long[] columns = touching[y & 1][down + 1];
        return (cells << 1 & columns[0]) | (cells & columns[1]) | (cells >>> 1 & columns[2]);
    }

    boolean touches(int x, int y, int across, int down) {
        return (touching[y & 1][down + 1][across + 1] >>> x & 1) != 0;
    }
}
