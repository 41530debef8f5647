package org.tilewright.render;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Grid;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/**
 * The work of bringing one page up to date. Pages are opaque, with the backdrop drawn in, because blending them would
 * cost software OpenGL several times as much.
 */
record PageJob(PageKey key, Scene scene, @Nullable Bitmap old, PixelRect damage) {
    /** Around the map. */
    static final int BACKDROP = 0xFF_1E2024;
    /** Behind the tiles of a map that has no background colour. */
    private static final int GROUND = 0xFF_3A3D44;

    Bitmap run() {
        int[] pixels = old == null
                ? new int[PageKey.SIZE * PageKey.SIZE]
                : old.pixels().clone();
        PixelRect page = key.area();
        int left = pixelAt(Math.floor((damage.left() - page.left()) * key.scale()));
        int top = pixelAt(Math.floor((damage.top() - page.top()) * key.scale()));
        int width = pixelAt(Math.ceil((damage.right() - page.left()) * key.scale())) - left;
        int height = pixelAt(Math.ceil((damage.bottom() - page.top()) * key.scale())) - top;
        int[] tiles = Compositor.compose(
                scene, key.scale(), key.column() * PageKey.SIZE + left, key.row() * PageKey.SIZE + top, width, height);

        Grid grid = scene.map().grid();
        List<PixelPoint> map = new Projection(grid, 0, 0)
                .outlineOf(grid.area()).stream()
                        .map(point -> point.plus(-page.left(), -page.top())
                                .times(key.scale())
                                .plus(-left, -top))
                        .toList();
        int ground = Argb.over(Argb.premultiply(scene.map().info().background()), GROUND);
        int[] mapStarts = new int[height];
        int[] mapEnds = new int[height];
        new Lines(width, height, (x, y, columns, rows) -> {
                    mapStarts[y] = x;
                    mapEnds[y] = x + columns;
                })
                .fill(map);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int tile = tiles[y * width + x];
                pixels[(top + y) * PageKey.SIZE + left + x] = tile >>> 24 == 0xFF
                        ? tile
                        : Argb.over(tile, x >= mapStarts[y] && x < mapEnds[y] ? ground : BACKDROP);
            }
        }
        return new Bitmap(PageKey.SIZE, PageKey.SIZE, pixels);
    }

    private static int pixelAt(double place) {
        return (int) Math.max(0, Math.min(place, PageKey.SIZE));
    }
}
