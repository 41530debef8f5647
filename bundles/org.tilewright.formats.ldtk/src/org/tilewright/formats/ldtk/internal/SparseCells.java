package org.tilewright.formats.ldtk.internal;

import java.util.HashMap;
import java.util.Map;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.TilePoint;

/** Collects cells that come in any order. Only the chunks that they touch take memory. */
final class SparseCells {
    private final int side;
    private final Map<TilePoint, long[]> chunks = new HashMap<>();

    SparseCells(int chunkSize) {
        side = chunkSize;
    }

    /** The place is not negative. */
    void set(int x, int y, long cell) {
        long[] chunk = chunks.computeIfAbsent(new TilePoint(x / side, y / side), key -> new long[side * side]);
        chunk[y % side * side + x % side] = cell;
    }

    CellGrid build() {
        CellGrid empty = CellGrid.empty(side);
        CellGridBuilder builder = empty.toBuilder();
        chunks.forEach((chunk, cells) -> builder.write(empty.areaOf(chunk.x(), chunk.y()), cells));
        return builder.build();
    }
}
