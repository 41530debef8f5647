package org.tilewright.render;

import org.tilewright.model.Grid;

/** Draws scenes on the CPU, at any scale. Any thread. */
public final class Compositor {
    /** Pixels along the side of the blocks in which tiles smaller than a pixel are drawn larger, then averaged. */
    private static final int BLOCK = 256;

    private Compositor() {}

    /**
     * Returns premultiplied pixels, row by row, of a window on the map's picture at {@code scale}. The map's origin is
     * at pixel 0,0 of that picture. Whatever no tile covers is transparent.
     */
    public static int[] compose(Scene scene, double scale, long left, long top, int width, int height) {
        Grid grid = scene.map().grid();
        int factor = 1;
        while (Math.min(grid.tileWidth(), grid.tileHeight()) * scale * factor < 1 && factor < BLOCK) {
            factor *= 2;
        }
        if (factor == 1) {
            Canvas canvas = new Canvas(scale, left, top, width, height);
            scene.draw(canvas.area(), 1 / scale, canvas);
            return canvas.pixels;
        }
        int[] pixels = new int[width * height];
        int step = BLOCK / factor;
        for (int y = 0; y < height; y += step) {
            for (int x = 0; x < width; x += step) {
                int columns = Math.min(step, width - x);
                int rows = Math.min(step, height - y);
                PixelRect area = new PixelRect(
                        (left + x) / scale, (top + y) / scale, (left + x + columns) / scale, (top + y + rows) / scale);
                if (!scene.isBlankIn(area.widenedBy(new PixelRect(-1 / scale, -1 / scale, 1 / scale, 1 / scale)))) {
                    Canvas block = new Canvas(
                            scale * factor, (left + x) * factor, (top + y) * factor, columns * factor, rows * factor);
                    scene.draw(block.area(), 1 / (scale * factor), block);
                    reduce(block.pixels, factor, columns, rows, pixels, y * width + x, width);
                }
            }
        }
        return pixels;
    }

    private static void reduce(int[] large, int factor, int columns, int rows, int[] target, int offset, int stride) {
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                target[offset + y * stride + x] = Resampling.average(
                        large, columns * factor, x * factor, y * factor, (x + 1) * factor, (y + 1) * factor);
            }
        }
    }
}
