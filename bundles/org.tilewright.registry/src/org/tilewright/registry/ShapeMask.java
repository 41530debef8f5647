package org.tilewright.registry;

import org.tilewright.registry.internal.Raster;

/**
 * Cuts its descendants to the opacity of some art, for the eye and the pointer. It multiplies their pixels, so edges
 * are smooth, masks nest to any depth, and no stencil buffer is needed.
 */
public class ShapeMask extends FlatCanvas {
    private static final int HALF_OPAQUE = 0x80;

    private final Art shape;

    public ShapeMask(Art shape) {
        this.shape = shape;
    }

    @Override
    final void finish(Box area, int[] pixels, Box painted) {
        int[] cover = coverOf(painted);
        for (int y = 0; y < painted.height(); y++) {
            int at = (painted.y() - area.y() + y) * area.width() + painted.x() - area.x();
            for (int x = 0; x < painted.width(); x++) {
                pixels[at + x] = Argb.scale(pixels[at + x], cover[y * painted.width() + x] >>> 24);
            }
        }
    }

    @Override
    final boolean admitsPointer(int x, int y) {
        return coverOf(new Box(x, y, 1, 1))[0] >>> 24 >= HALF_OPAQUE;
    }

    private int[] coverOf(Box area) {
        int[] cover = new int[area.width() * area.height()];
        guarded(() -> shape.draw(new Raster(area, cover), bounds(), canvas().scale(), Argb.WHITE));
        return cover;
    }
}
