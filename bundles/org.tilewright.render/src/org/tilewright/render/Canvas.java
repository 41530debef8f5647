package org.tilewright.render;

import java.util.List;
import org.tilewright.model.BlendMode;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/**
 * Premultiplied pixels that a scene is drawn onto: a window on the picture of the whole map at one scale. Sprite edges
 * are rounded in that picture, so neighbouring tiles and neighbouring windows always meet.
 */
final class Canvas implements SpriteSink {
    /** Just short of a pixel's middle, so that a picture at half a pixel rounds as a tile does. */
    private static final double SAMPLE_AT = 0.5 - 1e-6;

    private static final int SHADE_ALPHA = 0x28;

    final int[] pixels;
    private final double scale;
    private final long left;
    private final long top;
    private final int width;
    private final int height;
    private int tint = Argb.WHITE;
    private BlendMode mode = BlendMode.NORMAL;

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
    public void style(int colour, BlendMode blend) {
        tint = colour;
        mode = blend;
    }

    @Override
    public void sprite(Sprite sprite, double x, double y) {
        if (sprite.turn != 0) {
            PixelRect box = sprite.box.moved(x, y);
            picture(
                    sprite,
                    Placement.of(
                            box,
                            sprite.turn,
                            new PixelPoint(box.left() + box.width() / 2, box.top() + box.height() / 2)));
            return;
        }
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

    @Override
    public void picture(Sprite sprite, Placement place) {
        PixelPoint across = place.across().times(scale);
        PixelPoint down = place.down().times(scale);
        Bitmap bitmap = sprite.reducedTo(Math.hypot(across.x(), across.y()), Math.hypot(down.x(), down.y()));
        double area = across.x() * down.y() - across.y() * down.x();
        PixelPoint origin = place.topLeft().times(scale);
        PixelRect bounds = place.bounds();
        int firstColumn = within(bounds.left() * scale - left, width);
        int endColumn = within(bounds.right() * scale - left + 1, width);
        int endRow = area == 0 ? 0 : within(bounds.bottom() * scale - top + 1, height);
        for (int row = within(bounds.top() * scale - top, height); row < endRow; row++) {
            double y = top + row + SAMPLE_AT - origin.y();
            for (int column = firstColumn; column < endColumn; column++) {
                double x = left + column + SAMPLE_AT - origin.x();
                int u = sample((x * down.y() - y * down.x()) / area, bitmap.width(), place.repeatsX());
                int v = sample((y * across.x() - x * across.y()) / area, bitmap.height(), place.repeatsY());
                if (u >= 0 && v >= 0) {
                    blend(bitmap.pixels()[v * bitmap.width() + u], row * width + column);
                }
            }
        }
    }

    @Override
    public void outline(List<PixelPoint> points, boolean closed, int colour) {
        List<PixelPoint> inWindow = points.stream()
                .map(point -> point.times(scale).plus((double) -left, (double) -top))
                .toList();
        if (closed) {
            pen(Argb.scale(colour, SHADE_ALPHA)).fill(inWindow);
        }
        pen(colour).stroke(inWindow, closed);
    }

    private Lines pen(int colour) {
        return new Lines(width, height, (x, y, columns, rows) -> {
            for (int row = y; row < y + rows; row++) {
                for (int at = row * width + x; at < row * width + x + columns; at++) {
                    pixels[at] = Argb.over(colour, pixels[at]);
                }
            }
        });
    }

    /** The pixel at this share of a side, or -1 if there is none. */
    private static int sample(double share, int size, boolean repeats) {
        double inside = repeats ? share - Math.floor(share) : share;
        return inside >= 0 && inside < 1 ? (int) (inside * size) : -1;
    }

    private static int within(double place, int most) {
        return (int) Math.max(0, Math.min(place, most));
    }

    private long edge(double mapPixels) {
        return (long) Math.floor(mapPixels * scale + 0.5);
    }

    private void blend(Bitmap bitmap, int from, int to, int count) {
        int[] source = bitmap.pixels();
        if (count > 2 && tint == Argb.WHITE && mode == BlendMode.NORMAL && bitmap.isOpaque()) {
            System.arraycopy(source, from, pixels, to, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            blend(source[from + i], to + i);
        }
    }

    private void blend(int source, int at) {
        int colour = tint == Argb.WHITE ? source : Argb.multiply(source, tint);
        pixels[at] =
                mode == BlendMode.NORMAL ? Argb.over(colour, pixels[at]) : Blending.blend(mode, colour, pixels[at]);
    }
}
