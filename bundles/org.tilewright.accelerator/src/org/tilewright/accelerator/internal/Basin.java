package org.tilewright.accelerator.internal;

import org.jspecify.annotations.Nullable;

/** The cells of one chunk that a flood may take, and those that it has taken. */
final class Basin {
    private final long[] open;
    final long[] wet;
    boolean isWet;
    private boolean waiting;

    Basin(long[] open) {
        this.open = open;
        wet = new long[open.length];
    }

    /** Returns whether the basin now needs a turn to spread that it was not waiting for already. */
    boolean pour(long rows, long columns) {
        long added = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            int y = Long.numberOfTrailingZeros(left);
            added |= columns & open[y] & ~wet[y];
            wet[y] |= columns & open[y];
        }
        boolean wakes = added != 0 && !waiting;
        waiting |= wakes;
        isWet |= wakes;
        return wakes;
    }

    /** Without {@code sides}, cells touch as squares do. */
    void spread(@Nullable StaggeredSides sides) {
        waiting = false;
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int y = 0; y < wet.length; y++) {
                grew |= spreadRow(y, sides);
                grew |= spreadRow(wet.length - 1 - y, sides);
            }
        }
    }

    /** Bit n is set if row n is wet in this column. */
    long rowsWetAt(int column) {
        long rows = 0;
        for (int y = 0; y < wet.length; y++) {
            rows |= ((wet[y] >>> column) & 1) << y;
        }
        return rows;
    }

    private boolean spreadRow(int y, @Nullable StaggeredSides sides) {
        long above = y > 0 ? wet[y - 1] : 0;
        long below = y + 1 < wet.length ? wet[y + 1] : 0;
        long row = wet[y]
                | (open[y] & (sides == null ? above | below : sides.beside(above, y, -1) | sides.beside(below, y, 1)));
        for (long narrower = 0; row != narrower; ) {
            narrower = row;
            row |= open[y] & (sides == null ? row << 1 | row >>> 1 : sides.beside(row, y, 0));
        }
        boolean grew = row != wet[y];
        wet[y] = row;
        return grew;
    }
}
