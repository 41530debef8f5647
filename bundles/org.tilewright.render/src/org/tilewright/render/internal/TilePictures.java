package org.tilewright.render.internal;

import org.tilewright.registry.Bitmap;
import org.tilewright.render.PixelRect;

/** Single tiles as pictures, for palettes. */
public final class TilePictures {
    private TilePictures() {}

    /** The tile in {@code cell}, as large as fits in the given pixels without changing its shape. */
    public static Bitmap fitted(Scene scene, long cell, int width, int height) {
        Sprite.Look look = scene.spriteOf(cell).look();
        double scale = Math.min(width / look.box().width(), height / look.box().height());
        int columns = (int) Math.max(1, Math.round(look.box().width() * scale));
        int rows = (int) Math.max(1, Math.round(look.box().height() * scale));
        PixelCanvas canvas = new PixelCanvas(1, 0, 0, columns, rows, 1);
        canvas.sprite(
                new Sprite(
                        new Sprite.Look(look.art(), look.flips(), new PixelRect(0, 0, columns, rows), 0, false), null),
                0,
                0);
        return new Bitmap(columns, rows, canvas.pixels);
    }
}
