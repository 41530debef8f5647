package org.tilewright.registry;

import java.util.function.Consumer;
import org.tilewright.registry.internal.Mixing;
import org.tilewright.registry.internal.PageGrid;
import org.tilewright.registry.internal.Surface;

/** Receives rectangles, later ones on top. Places are device pixels from the top left; colours are straight ARGB. */
public interface Quads {
    /** Drops all that it is given. */
    Quads NOWHERE = quad -> {};

    void draw(Quad quad);

    /** For the quads that follow. Only a surface with OpenGL takes notice. */
    default void mixBy(Mixing mixing) {}

    /** Stretches the whole bitmap over the rectangle, multiplied by {@code tint}. */
    default void draw(Bitmap bitmap, int x, int y, int width, int height, int tint) {
        draw(Quad.of(bitmap, new Box(x, y, width, height), tint));
    }

    /** Draws the pages pixel for pixel, the grid's top left at this place. */
    default void draw(PageGrid grid, int x, int y) {
        int side = Surface.PAGE_SIZE;
        for (int down = 0; down < grid.rows(); down++) {
            for (int across = 0; across < grid.columns(); across++) {
                Bitmap page = grid.get(across, down);
                if (page != null) {
                    draw(page, x + across * side, y + down * side, side, side, Argb.WHITE);
                }
            }
        }
    }

    default void fill(int x, int y, int width, int height, int colour) {
        draw(Bitmap.WHITE, x, y, width, height, colour);
    }

    default void fill(Box box, int colour) {
        fill(box.x(), box.y(), box.width(), box.height(), colour);
    }

    /** Draws a frame just outside the box. */
    default void outline(Box box, int thickness, int colour) {
        Box outer = box.grownBy(thickness);
        fill(outer.x(), outer.y(), outer.width(), thickness, colour);
        fill(outer.x(), box.bottom(), outer.width(), thickness, colour);
        fill(outer.x(), box.y(), thickness, box.height(), colour);
        fill(box.right(), box.y(), thickness, box.height(), colour);
    }

    /**
     * Runs {@code code} with the OpenGL context current, above the quads so far, and returns true. Where there is no OpenGL,
     * or quads are kept for later, it returns false. The code counts what it sends, and sets up all the state that it needs.
     */
    default boolean drawWithOpenGl(Consumer<Traffic> code) {
        return false;
    }
}
