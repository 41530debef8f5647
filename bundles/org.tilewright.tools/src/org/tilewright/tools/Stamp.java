package org.tilewright.tools;

import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** A rectangle of cells to paint with: a view of part of a grid, so capturing one copies nothing. */
public record Stamp(CellGrid cells, TileRect area) {
    public static final Stamp NONE = of(1, Cell.EMPTY);

    private static final int MAX_QUICK_CELLS = 128 * 128;

    /** A stamp of {@code cells}, given row by row. */
    public static Stamp of(int width, long... cells) {
        TileRect area = new TileRect(0, 0, width, cells.length / width);
        return new Stamp(
                CellGrid.empty(CellGrid.DEFAULT_CHUNK_SIZE).toBuilder()
                        .write(area, cells)
                        .build(),
                area);
    }

    /** Counted from the stamp's top left. */
    public long get(int column, int row) {
        return cells.get(area.x() + column, area.y() + row);
    }

    public boolean isBlank() {
        return cells.matches(CellGrid.empty(cells.chunkSize()), area);
    }

    /** Whether painting or picturing it takes too long to do within a frame. */
    public boolean isHuge() {
        return area.cellCount() > MAX_QUICK_CELLS;
    }

    /** Where the stamp lands when the pointer is in {@code cell}. */
    public TileRect centredOn(TilePoint cell) {
        return new TileRect(cell.x() - area.width() / 2, cell.y() - area.height() / 2, area.width(), area.height());
    }
}
