package org.tilewright.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The pages of one level that a camera sees, from first to last inclusive. */
record PageWindow(int level, long firstColumn, long firstRow, long lastColumn, long lastRow) {
    static PageWindow of(Camera camera) {
        return over(camera.visibleArea(), PageKey.levelFor(camera.zoom()));
    }

    static PageWindow over(PixelRect area, int level) {
        double side = PageKey.SIZE << level;
        return new PageWindow(
                level,
                (long) Math.floor(area.left() / side),
                (long) Math.floor(area.top() / side),
                (long) Math.ceil(area.right() / side) - 1,
                (long) Math.ceil(area.bottom() / side) - 1);
    }

    double pageCount() {
        return (lastColumn - firstColumn + 1.0) * (lastRow - firstRow + 1.0);
    }

    boolean contains(PageKey key) {
        return key.level() == level
                && key.column() >= firstColumn
                && key.column() <= lastColumn
                && key.row() >= firstRow
                && key.row() <= lastRow;
    }

    /** From the centre outwards. */
    List<PageKey> keys() {
        List<PageKey> keys = new ArrayList<>();
        for (long row = firstRow; row <= lastRow; row++) {
            for (long column = firstColumn; column <= lastColumn; column++) {
                keys.add(new PageKey(level, column, row));
            }
        }
        keys.sort(Comparator.comparingDouble(this::distanceFromCentre));
        return keys;
    }

    /** The pages just outside, which panning will need next. */
    List<PageKey> ring() {
        return new PageWindow(level, firstColumn - 1, firstRow - 1, lastColumn + 1, lastRow + 1)
                .keys().stream().filter(key -> !contains(key)).toList();
    }

    private double distanceFromCentre(PageKey key) {
        return Math.hypot(key.column() - (firstColumn + lastColumn) / 2.0, key.row() - (firstRow + lastRow) / 2.0);
    }
}
