package org.tilewright.render.internal.pages;

import org.tilewright.registry.internal.Surface;
import org.tilewright.render.PixelRect;

/** Which page: a square of the map's picture at one scale. Pages are counted from the map's origin. */
record PageKey(double scale, long column, long row) {
    static final int SIZE = Surface.PAGE_SIZE;

    /** In the map's pixels. */
    PixelRect area() {
        return new PixelRect(
                column * SIZE / scale, row * SIZE / scale, (column + 1) * SIZE / scale, (row + 1) * SIZE / scale);
    }
}
