package org.tilewright.render;

import org.tilewright.registry.Bitmap;

/** Single tiles as pictures, for palettes. */
public final class TilePictures {
    private TilePictures() {}

    /** The tile in {@code cell}, as large as fits in the given pixels without changing its shape. */
    public static Bitmap fitted(Scene scene, long cell, int width, int height) {
        Sprite sprite = scene.spriteOf(cell);
        double scale = Math.min(width / sprite.box.width(), height / sprite.box.height());
        return sprite.sized((int) Math.max(1, Math.round(sprite.box.width() * scale)), (int)
                Math.max(1, Math.round(sprite.box.height() * scale)));
    }
}
