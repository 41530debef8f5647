package org.tilewright.overlays.internal.worlds;

import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Scene;

/**
 * A small picture of a whole map.
 *
 * @param bounds what it shows, in the map's own pixels
 */
record Miniature(Bitmap picture, double scale, PixelRect bounds, Grid grid) {
    static Miniature of(Scene scene, double scale) {
        PixelRect bounds = scene.bounds();
        int width = (int) Math.max(1, Math.round(bounds.width() * scale));
        int height = (int) Math.max(1, Math.round(bounds.height() * scale));
        int[] pixels = Compositor.compose(
                grounded(scene),
                scale,
                Math.round(bounds.left() * scale),
                Math.round(bounds.top() * scale),
                width,
                height);
        return new Miniature(
                new Bitmap(width, height, pixels), scale, bounds, scene.map().grid());
    }

    /** A ground hides all within the map's bounds, so a map that does not fill them goes without. */
    static Scene grounded(Scene scene) {
        return scene.grounded(fillsBounds(scene.map().grid()));
    }

    static boolean fillsBounds(Grid grid) {
        return grid.orientation() == Orientation.ORTHOGONAL;
    }
}
