package org.tilewright.render;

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
        PixelRect map = new Projection(grid, 0, 0).pixelsOf(grid.area());
        int mapLeft = pixelAt(Math.rint((map.left() - page.left()) * key.scale()));
        int mapRight = pixelAt(Math.rint((map.right() - page.left()) * key.scale()));
        int mapTop = pixelAt(Math.rint((map.top() - page.top()) * key.scale()));
        int mapBottom = pixelAt(Math.rint((map.bottom() - page.top()) * key.scale()));
        int ground = Argb.over(Argb.premultiply(scene.map().info().background()), GROUND);
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                int tile = tiles[(y - top) * width + x - left];
                boolean inMap = x >= mapLeft && x < mapRight && y >= mapTop && y < mapBottom;
                pixels[y * PageKey.SIZE + x] = tile >>> 24 == 0xFF ? tile : Argb.over(tile, inMap ? ground : BACKDROP);
            }
        }
        return new Bitmap(PageKey.SIZE, PageKey.SIZE, pixels);
    }

    private static int pixelAt(double place) {
        return (int) Math.max(0, Math.min(place, PageKey.SIZE));
    }
}
