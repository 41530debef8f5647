package org.tilewright.render;

import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/**
 * Premultiplied pixels that a scene is drawn onto: a window on the picture of the whole map at one scale. Sprite edges
 * are rounded in that picture, so neighbouring tiles and neighbouring windows always meet.
 */
final class Canvas implements SpriteSink {
    final int[] pixels;
    private final double scale;
    private final long left;
    private final long top;
    private final int width;
    private final int height;
    private int tint = Argb.WHITE;

    Canvas(double scale, long left, long top, int width, int height) {
        this.scale = scale;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }

    /** The map pixels that a sprite must reach into to cover any of the window, once its edges are rounded. */
    PixelRect area() {
        return new PixelRect(
                (left + 0.25) / scale,
                (top + 0.25) / scale,
                (left + width - 0.25) / scale,
                (top + height - 0.25) / scale);
    }

    @Override
    public void tint(int colour) {
        tint = colour;
    }

    @Override
    public void sprite(Sprite sprite, double x, double y) {
        int spriteLeft = (int) (edge(x + sprite.box.left()) - left);
        int spriteTop = (int) (edge(y + sprite.box.top()) - top);
        int spriteRight = (int) (edge(x + sprite.box.right()) - left);
        int spriteBottom = (int) (edge(y + sprite.box.bottom()) - top);
        int firstColumn = Math.max(spriteLeft, 0);
        int columns = Math.min(spriteRight, width) - firstColumn;
        int endRow = Math.min(spriteBottom, height);
        int row = Math.max(spriteTop, 0);
        if (columns <= 0 || row >= endRow) {
            return;
        }
        Bitmap bitmap = sprite.sized(spriteRight - spriteLeft, spriteBottom - spriteTop);
        for (; row < endRow; row++) {
            int from = (row - spriteTop) * bitmap.width() + firstColumn - spriteLeft;
            blend(bitmap, from, row * width + firstColumn, columns);
        }
    }

    private long edge(double mapPixels) {
        return (long) Math.floor(mapPixels * scale + 0.5);
    }

    private void blend(Bitmap bitmap, int from, int to, int count) {
        int[] source = bitmap.pixels();
        if (count > 2 && tint == Argb.WHITE && bitmap.isOpaque()) {
            System.arraycopy(source, from, pixels, to, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            int colour = tint == Argb.WHITE ? source[from + i] : Argb.multiply(source[from + i], tint);
            pixels[to + i] = Argb.over(colour, pixels[to + i]);
        }
    }
}
