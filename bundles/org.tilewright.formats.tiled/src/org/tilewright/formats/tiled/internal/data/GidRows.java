package org.tilewright.formats.tiled.internal.data;

import org.tilewright.formats.internal.GidTable;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileRect;

/** The gids of a rectangle of cells, row by row, for writing. */
public final class GidRows {
    private final CellGrid cells;
    private final TileRect area;
    private final GidTable table;
    private final long[] band;
    private final int bandHeight;
    private int nextRow;
    private int next;
    private int filled;

    GidRows(CellGrid cells, TileRect area, GidTable table) {
        this.cells = cells;
        this.area = area;
        this.table = table;
        bandHeight = Math.min(area.height(), cells.chunkSize());
        band = new long[area.width() * bandHeight];
        nextRow = area.y();
    }

    public boolean hasNext() {
        return next < filled || (nextRow < area.bottom() && area.width() > 0);
    }

    public int next() {
        if (next == filled) {
            int rows = Math.min(bandHeight, area.bottom() - nextRow);
            cells.read(new TileRect(area.x(), nextRow, area.width(), rows), band);
            nextRow += rows;
            next = 0;
            filled = rows * area.width();
        }
        return table.gidOf(band[next++]);
    }
}
