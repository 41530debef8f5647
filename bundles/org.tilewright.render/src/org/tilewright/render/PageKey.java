package org.tilewright.render;

import org.tilewright.registry.Surface;

/** Which page: level n shows the map at 1/2ⁿ of its size, and pages are counted from the map's origin. */
record PageKey(int level, long column, long row) {
    static final int SIZE = Surface.PAGE_SIZE;
    static final int MAX_LEVEL = 12;

    /** The coarsest level that is at least as sharp as the screen. */
    static int levelFor(double zoom) {
        int level = 0;
        while (level < MAX_LEVEL && zoom * (2 << level) <= 1) {
            level++;
        }
        return level;
    }

    double scale() {
        return 1.0 / (1 << level);
    }

    /** In the map's pixels. */
    PixelRect area() {
        double side = SIZE << level;
        return new PixelRect(column * side, row * side, (column + 1) * side, (row + 1) * side);
    }

    PageKey parent() {
        return new PageKey(level + 1, column >> 1, row >> 1);
    }

    /** {@code quarter} runs from 0 to 3. */
    PageKey child(int quarter) {
        return new PageKey(level - 1, 2 * column + (quarter & 1), 2 * row + (quarter >> 1));
    }
}
