package org.tilewright.formats.ldtk.internal;

import java.math.BigInteger;
import java.util.List;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Limits;
import org.tilewright.model.Grid;

/** Chooses the one grid that a map has for all the grids of a level's layers. */
final class LevelGrid {
    private static final long MAX_CELLS = 1 << 24;

    /** A common grid that is finer than this many cells to the smallest one's side is of no use for editing. */
    private static final int FINEST_DIVISION = 4;

    private LevelGrid() {}

    /** Only layers with something in their cells count. The map covers the level and each of them. */
    static Grid of(Level level, List<LdtkLayer> layers, int defaultGrid) throws ProblemException {
        List<LdtkLayer> filled = layers.stream().filter(LdtkLayer::fillsCells).toList();
        int side = filled.isEmpty() ? defaultGrid : commonSide(filled);
        long width = level.width();
        long height = level.height();
        for (LdtkLayer layer : filled) {
            width = Math.max(width, (long) layer.columns() * layer.grid());
            height = Math.max(height, (long) layer.rows() * layer.grid());
        }
        long columns = (width + side - 1) / side;
        long rows = (height + side - 1) / side;
        if (Math.max(columns, rows) > Limits.CELLS || columns * rows > MAX_CELLS) {
            throw level.entry()
                    .error("Level \"" + level.name() + "\" would have " + columns + "x" + rows + " cells; the limit is "
                            + MAX_CELLS + " in all, and " + Limits.CELLS + " along a side");
        }
        return Grid.orthogonal((int) columns, (int) rows, side, side);
    }

    private static int commonSide(List<LdtkLayer> layers) {
        int smallest = Values.GRID;
        BigInteger divisor = BigInteger.ZERO;
        for (LdtkLayer layer : layers) {
            smallest = Math.min(smallest, layer.grid());
            divisor = divisor.gcd(BigInteger.valueOf(layer.grid()));
        }
        return divisor.intValue() * FINEST_DIVISION >= smallest ? divisor.intValue() : smallest;
    }
}
