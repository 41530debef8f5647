package org.tilewright.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The pages of one level that a camera sees, from first to last inclusive. */
record PageWindow(int level, long firstColumn, long firstRow, long lastColumn, long lastRow) {
    static PageWindow of(Camera camera) {
        int level = PageKey.levelFor(camera.zoom());
        double side = PageKey.SIZE << level;
        return new PageWindow(
                level,
                (long) Math.floor(camera.mapX(0) / side),
                (long) Math.floor(camera.mapY(0) / side),
                (long) Math.ceil(camera.mapX(camera.width()) / side) - 1,
                (long) Math.ceil(camera.mapY(camera.height()) / side) - 1);
    }

    boolean contains(PageKey key) {
        return key.level() == level
                && key.column() >= firstColumn
                && key.column() <= lastColumn
                && key.row() >= firstRow
                && key.row() <= lastRow;
    }

    /** The pages in the window from its centre outwards, then the ring around it, which panning will need next. */
    List<PageKey> keysByUrgency() {
        List<PageKey> keys = new ArrayList<>();
        for (long row = firstRow - 1; row <= lastRow + 1; row++) {
            for (long column = firstColumn - 1; column <= lastColumn + 1; column++) {
                keys.add(new PageKey(level, column, row));
            }
        }
        keys.sort(Comparator.comparing((PageKey key) -> !contains(key)).thenComparingDouble(this::distanceFromCentre));
        return keys;
    }

    private double distanceFromCentre(PageKey key) {
        return Math.hypot(key.column() - (firstColumn + lastColumn) / 2.0, key.row() - (firstRow + lastRow) / 2.0);
    }
}
