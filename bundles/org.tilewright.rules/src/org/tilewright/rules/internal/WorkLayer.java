package org.tilewright.rules.internal;

import java.util.HashMap;
import java.util.Map;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Region;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.Bitplane;

/** The cells of a layer while rules write to them. Many threads may read while none writes. */
public final class WorkLayer {
    private static final int MOST_OPEN = 1024;

    private final int side;
    private final Map<TilePoint, long[]> open = new HashMap<>();
    private final Bitplane written = new Bitplane();
    private CellGrid cells;

    public WorkLayer(CellGrid cells) {
        this.cells = cells;
        side = cells.chunkSize();
    }

    public long get(int x, int y) {
        long[] chunk = open.isEmpty() ? null : open.get(chunkOf(x, y));
        return chunk == null ? cells.get(x, y) : chunk[indexOf(x, y)];
    }

    public void set(int x, int y, long cell) {
        if (get(x, y) != cell) {
            if (open.size() > MOST_OPEN) {
                cells();
            }
            open.computeIfAbsent(chunkOf(x, y), at -> {
                long[] chunk = new long[side * side];
                cells.chunk(at.x(), at.y()).read(0, chunk, 0, chunk.length);
                return chunk;
            })[indexOf(x, y)] = cell;
            written.add(x, y);
        }
    }

    public CellGrid cells() {
        CellGridBuilder next = cells.toBuilder();
        open.forEach((at, chunk) -> next.write(cells.areaOf(at.x(), at.y()), chunk));
        open.clear();
        cells = next.build();
        return cells;
    }

    /** Ask once all is written. */
    public Region written() {
        return Region.of(written);
    }

    private TilePoint chunkOf(int x, int y) {
        return new TilePoint(Math.floorDiv(x, side), Math.floorDiv(y, side));
    }

    private int indexOf(int x, int y) {
        return Math.floorMod(y, side) * side + Math.floorMod(x, side);
    }
}
