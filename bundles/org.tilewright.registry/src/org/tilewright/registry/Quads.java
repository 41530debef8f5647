package org.tilewright.registry;

/** Receives rectangles, later ones on top. Places are device pixels from the top left; colours are straight ARGB. */
public interface Quads {
    void fill(int x, int y, int width, int height, int colour);

    /** Stretches the whole bitmap over the rectangle, multiplied by {@code tint}. */
    void draw(Bitmap bitmap, int x, int y, int width, int height, int tint);
}
