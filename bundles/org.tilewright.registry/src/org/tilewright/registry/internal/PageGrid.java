package org.tilewright.registry.internal;

import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Bitmap;

/** Neighbouring pages of one picture, row by row. Its owner changes it from frame to frame. */
public final class PageGrid {
    private final long firstColumn;
    private final long firstRow;
    private final int columns;
    private final int rows;
    private final @Nullable Bitmap[] pages;

    /** Columns and rows are counted in the whole picture. */
    public PageGrid(long firstColumn, long firstRow, int columns, int rows) {
        this.firstColumn = firstColumn;
        this.firstRow = firstRow;
        this.columns = columns;
        this.rows = rows;
        pages = new Bitmap[columns * rows];
    }

    /** A page is a square of {@link Surface#PAGE_SIZE}. Null leaves a gap. */
    public void set(long column, long row, @Nullable Bitmap page) {
        pages[(int) ((row - firstRow) * columns + column - firstColumn)] = page;
    }

    /** Counted from the grid's own first column and row. */
    public @Nullable Bitmap get(int across, int down) {
        return pages[down * columns + across];
    }

    public long firstColumn() {
        return firstColumn;
    }

    public long firstRow() {
        return firstRow;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }
}
