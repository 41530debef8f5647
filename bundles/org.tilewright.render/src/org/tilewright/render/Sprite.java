package org.tilewright.render;

import org.tilewright.model.Cell;
import org.tilewright.registry.Bitmap;

/** A tile as one cell value draws it: a flipped part of an image, and its box relative to the cell's top left. */
final class Sprite {
    private static final int MAX_SIZES_KEPT = 16;

    final PixelRect box;

    /** Degrees clockwise about the middle of the box, on a hexagonal map. */
    final int turn;

    private final Bitmap image;
    private final Part part;
    private final long flags;
    /** The sizes made so far, newest first. Threads may race to add one; the loser's is made again. */
    private volatile Bitmap[] sizes = new Bitmap[0];

    Sprite(Bitmap image, Part part, long flags, PixelRect box, int turn) {
        this.turn = turn;
        this.image = image;
        this.part = part;
        this.flags = flags;
        this.box = box;
    }

    /** The picture at an exact size: crisp where it is enlarged, and averaged where it is reduced. */
    Bitmap sized(int width, int height) {
        Bitmap[] known = sizes;
        for (Bitmap bitmap : known) {
            if (bitmap.width() == width && bitmap.height() == height) {
                return bitmap;
            }
        }
        Bitmap[] more = new Bitmap[Math.min(known.length + 1, MAX_SIZES_KEPT)];
        System.arraycopy(known, 0, more, 1, more.length - 1);
        more[0] = Resampling.resize(flipped(), width, height);
        sizes = more;
        return more[0];
    }

    /** The smallest of the picture's halvings that has at least this many pixels along each side, or else all of it. */
    Bitmap reducedTo(double width, double height) {
        boolean diagonal = (flags & Cell.FLIP_DIAGONAL) != 0;
        int columns = diagonal ? part.height : part.width;
        int rows = diagonal ? part.width : part.height;
        while (columns >= 2 * width && rows >= 2 * height && columns * rows > 1) {
            columns = (columns + 1) / 2;
            rows = (rows + 1) / 2;
        }
        return sized(columns, rows);
    }

    /** The diagonal flip comes first, then the horizontal and the vertical one. */
    private Bitmap flipped() {
        boolean diagonal = (flags & Cell.FLIP_DIAGONAL) != 0;
        int width = diagonal ? part.height : part.width;
        int height = diagonal ? part.width : part.height;
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            int v = (flags & Cell.FLIP_VERTICAL) == 0 ? y : height - 1 - y;
            for (int x = 0; x < width; x++) {
                int u = (flags & Cell.FLIP_HORIZONTAL) == 0 ? x : width - 1 - x;
                int sourceX = part.x + (diagonal ? v : u);
                int sourceY = part.y + (diagonal ? u : v);
                pixels[y * width + x] = image.pixels()[sourceY * image.width() + sourceX];
            }
        }
        return new Bitmap(width, height, pixels);
    }

    /** A rectangle that lies within the image. */
    record Part(int x, int y, int width, int height) {}
}
