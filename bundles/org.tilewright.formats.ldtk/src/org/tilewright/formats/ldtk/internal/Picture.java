package org.tilewright.formats.ldtk.internal;

import java.util.function.IntBinaryOperator;
import org.tilewright.model.ImageRegion;

/** An image that tiles are taken from: one of the project's, or its placeholder. */
record Picture(ImageRegion whole, Png.Painter painter) {
    boolean holds(Area area) {
        return area.x() + area.width() <= whole.width() && area.y() + area.height() <= whole.height();
    }

    boolean touches(Area area) {
        return area.x() < whole.width() && area.y() < whole.height();
    }

    /** What lies beyond the image is transparent. */
    Png cut(Area area) {
        return new Png(area.width(), area.height(), () -> {
            IntBinaryOperator argbAt = painter.open();
            return (x, y) -> area.x() + x < whole.width() && area.y() + y < whole.height()
                    ? argbAt.applyAsInt(area.x() + x, area.y() + y)
                    : 0;
        });
    }

    /** A rectangle of pixels, which starts at no negative place. */
    record Area(int x, int y, int width, int height) {}
}
