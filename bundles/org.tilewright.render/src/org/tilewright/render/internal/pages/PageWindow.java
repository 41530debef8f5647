package org.tilewright.render.internal.pages;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tilewright.registry.internal.PageGrid;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;

/** The pages of one scale that cover some area, from first to last inclusive. */
record PageWindow(double scale, long firstColumn, long firstRow, long lastColumn, long lastRow) {
    static final PageWindow NONE = new PageWindow(1, 0, 0, -1, -1);

    static PageWindow of(Camera camera) {
        return new PageWindow(
                camera.zoom(),
                Math.floorDiv(camera.left(), PageKey.SIZE),
                Math.floorDiv(camera.top(), PageKey.SIZE),
                Math.floorDiv(camera.left() + camera.width() - 1, PageKey.SIZE),
                Math.floorDiv(camera.top() + camera.height() - 1, PageKey.SIZE));
    }

    static PageWindow over(PixelRect area, double scale) {
        double side = PageKey.SIZE / scale;
        return new PageWindow(
                scale,
                (long) Math.floor(area.left() / side + 1e-6),
                (long) Math.floor(area.top() / side + 1e-6),
                (long) Math.ceil(area.right() / side - 1e-6) - 1,
                (long) Math.ceil(area.bottom() / side - 1e-6) - 1);
    }

    /** Halves {@code scale} until no more than {@code mostPages} cover the area. That must be at least 4. */
    static PageWindow within(PixelRect area, double scale, int mostPages) {
        PageWindow window = over(area, scale);
        return window.pageCount() <= mostPages ? window : within(area, scale / 2, mostPages);
    }

    double pageCount() {
        return (lastColumn - firstColumn + 1.0) * (lastRow - firstRow + 1.0);
    }

    PixelRect area() {
        return new PageKey(scale, firstColumn, firstRow).area().union(new PageKey(scale, lastColumn, lastRow).area());
    }

    boolean covers(PixelRect other) {
        return area().union(other).equals(area());
    }

    PageGrid emptyGrid() {
        return new PageGrid(
                firstColumn, firstRow, (int) (lastColumn - firstColumn + 1), (int) (lastRow - firstRow + 1));
    }

    /** From the centre outwards. */
    List<PageKey> keys() {
        List<PageKey> keys = new ArrayList<>();
        for (long row = firstRow; row <= lastRow; row++) {
            for (long column = firstColumn; column <= lastColumn; column++) {
                keys.add(new PageKey(scale, column, row));
            }
        }
        keys.sort(Comparator.comparingDouble(this::distanceFromCentre));
        return keys;
    }

    /** With the pages just outside, which panning will need next. */
    PageWindow widened() {
        return new PageWindow(scale, firstColumn - 1, firstRow - 1, lastColumn + 1, lastRow + 1);
    }

    private double distanceFromCentre(PageKey key) {
        return Math.hypot(key.column() - (firstColumn + lastColumn) / 2.0, key.row() - (firstRow + lastRow) / 2.0);
    }
}
