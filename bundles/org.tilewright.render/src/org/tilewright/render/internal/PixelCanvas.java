package org.tilewright.render.internal;

import java.util.Arrays;
import java.util.List;
import org.tilewright.model.BlendMode;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/**
 * Premultiplied pixels that a scene is drawn onto: a window on the picture of the whole map at one scale. Sprite edges
 * are rounded in that picture, so neighbouring tiles and neighbouring windows always meet.
 */
final class PixelCanvas implements SpriteSink {
    private static final double SAMPLE_AT = 0.5 - Compositor.SAMPLE_BIAS;
    private static final int SHADE_ALPHA = 0x28;
    private static final int SHADOW_ALPHA = 0x70;

    final int[] pixels;
    private final double scale;
    private final long left;
    private final long top;
    private final int width;
    private final int height;
    private final int lineWidth;
    private final int[] sourceColumns;
    private int tint = Argb.WHITE;
    private BlendMode mode = BlendMode.NORMAL;

    PixelCanvas(double scale, long left, long top, int width, int height, int lineWidth) {
        this.scale = scale;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.lineWidth = lineWidth;
        pixels = new int[width * height];
        sourceColumns = new int[width];
    }

    /** The map pixels that a sprite must reach into to cover any of the window, once its edges are rounded. */
    PixelRect area() {
        return new PixelRect(
                (left + 0.25) / scale,
                (top + 0.25) / scale,
                (left + width - 0.25) / scale,
                (top + height - 0.25) / scale);
    }

    void lay(Ground ground) {
        Arrays.fill(pixels, Ground.BACKDROP);
        pen(ground.colour()).fill(inWindow(ground.outline()));
    }

    @Override
    public double scale() {
        return scale;
    }

    @Override
    public void style(int colour, BlendMode blend) {
        tint = colour;
        mode = blend;
    }

    @Override
    public void sprite(Sprite sprite, double x, double y) {
        PixelRect box = sprite.look().box();
        if (sprite.look().turn() != 0) {
            Bitmap level = sprite.reducedTo(
                    box.width() * scale, box.height() * scale, sprite.look().firm());
            stretch(
                    level,
                    Placement.of(
                            box.moved(x, y), sprite.look().turn(), box.centre().plus(x, y)),
                    false);
            return;
        }
        int spriteLeft = (int) (edge(x + box.left()) - left);
        int spriteTop = (int) (edge(y + box.top()) - top);
        int spriteRight = (int) (edge(x + box.right()) - left);
        int spriteBottom = (int) (edge(y + box.bottom()) - top);
        int firstColumn = Math.max(spriteLeft, 0);
        int columns = Math.min(spriteRight, width) - firstColumn;
        int endRow = Math.min(spriteBottom, height);
        int row = Math.max(spriteTop, 0);
        if (columns <= 0 || row >= endRow) {
            return;
        }
        if (!sprite.hasPixelsFor(spriteRight - spriteLeft, spriteBottom - spriteTop)) {
            enlarge(sprite.whole(), box.moved(x, y), new Box(firstColumn, row, columns, endRow - row));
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
        stretch(
                sprite.reducedTo(place.across().length() * scale, place.down().length() * scale, false),
                place,
                scale < 1);
    }

    @Override
    public void lettering(Bitmap words, Placement place) {
        PixelPoint corner = place.topLeft();
        stretch(words, place.moved(edge(corner.x()) / scale - corner.x(), edge(corner.y()) / scale - corner.y()), true);
    }

    @Override
    public void outline(List<PixelPoint> points, boolean closed, int colour) {
        List<PixelPoint> inWindow = inWindow(points);
        if (closed) {
            pen(Argb.scale(colour, SHADE_ALPHA)).fill(inWindow);
        }
        // A dark edge lets the line show on light art too. Far out, thick lines would hide the map.
        int thickness = scale / lineWidth < 1 ? lineWidth : 2 * lineWidth;
        stroke(inWindow, closed, thickness + 2 * lineWidth, Argb.scale(colour & 0xFF00_0000, SHADOW_ALPHA));
        stroke(inWindow, closed, thickness, colour);
    }

    /** It looks past the window's edges, for lines that lie just outside and reach in. */
    private void stroke(List<PixelPoint> inWindow, boolean closed, int thickness, int colour) {
        int shift = thickness + thickness / 2;
        new Lines(
                        width + 2 * thickness,
                        height + 2 * thickness,
                        (x, y, columns, rows) -> fill(
                                new Box(x - shift, y - shift, columns + thickness - 1, rows + thickness - 1), colour))
                .stroke(
                        inWindow.stream()
                                .map(point -> point.plus(thickness, thickness))
                                .toList(),
                        closed);
    }

    @Override
    public void shade(Shader shader) {
        for (int row = 0; row < height; row++) {
            double y = (top + row + 0.5) / scale;
            for (int column = 0; column < width; column++) {
                blend(shader.colourAt((left + column + 0.5) / scale, y), row * width + column);
            }
        }
    }

    /** Samples by the exact box, so that the masks of neighbouring tiles still fit each other. */
    private void enlarge(Bitmap art, PixelRect box, Box part) {
        for (int i = 0; i < part.width(); i++) {
            sourceColumns[i] = texel(left + part.x() + i, box.left(), box.width(), art.width());
        }
        for (int row = part.y(); row < part.bottom(); row++) {
            int from = texel(top + row, box.top(), box.height(), art.height()) * art.width();
            for (int i = 0; i < part.width(); i++) {
                blend(art.pixels()[from + sourceColumns[i]], row * width + part.x() + i);
            }
        }
    }

    private int texel(long pixel, double start, double length, int texels) {
        return within(((pixel + SAMPLE_AT) / scale - start) / length * texels, texels - 1);
    }

    private void stretch(Bitmap bitmap, Placement place, boolean smooth) {
        PixelPoint across = place.across().times(scale);
        PixelPoint down = place.down().times(scale);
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
                double u = share((x * down.y() - y * down.x()) / area, place.repeatsX());
                double v = share((y * across.x() - x * across.y()) / area, place.repeatsY());
                if (u >= 0 && u < 1 && v >= 0 && v < 1) {
                    blend(
                            smooth ? between(bitmap, u, v) : pixelOf(bitmap, u * bitmap.width(), v * bitmap.height()),
                            row * width + column);
                }
            }
        }
    }

    private static double share(double along, boolean repeats) {
        return repeats ? along - Math.floor(along) : along;
    }

    private static int between(Bitmap bitmap, double u, double v) {
        double x = u * bitmap.width() - SAMPLE_AT;
        double y = v * bitmap.height() - SAMPLE_AT;
        int column = (int) Math.floor(x + 1e-6);
        int row = (int) Math.floor(y + 1e-6);
        int across = (int) ((x - column) * 256 + 0.5);
        return Argb.mix(
                Argb.mix(pixelOf(bitmap, column, row), pixelOf(bitmap, column + 1, row), across),
                Argb.mix(pixelOf(bitmap, column, row + 1), pixelOf(bitmap, column + 1, row + 1), across),
                (int) ((y - row) * 256 + 0.5));
    }

    private static int pixelOf(Bitmap bitmap, double x, double y) {
        return bitmap.pixels()[within(y, bitmap.height() - 1) * bitmap.width() + within(x, bitmap.width() - 1)];
    }

    private List<PixelPoint> inWindow(List<PixelPoint> points) {
        return points.stream()
                .map(point -> point.times(scale).plus((double) -left, (double) -top))
                .toList();
    }

    private Lines pen(int colour) {
        return new Lines(width, height, (x, y, columns, rows) -> fill(new Box(x, y, columns, rows), colour));
    }

    private void fill(Box box, int colour) {
        int first = Math.max(0, box.x());
        int end = Math.min(width, box.right());
        for (int row = Math.max(0, box.y()); row < Math.min(height, box.bottom()) && first < end; row++) {
            if (colour >>> 24 == 0xFF) {
                Arrays.fill(pixels, row * width + first, row * width + end, colour);
                continue;
            }
            for (int at = row * width + first; at < row * width + end; at++) {
                pixels[at] = Argb.over(colour, pixels[at]);
            }
        }
    }

    private static int within(double place, int most) {
        return Math.max(0, Math.min((int) place, most));
    }

    private long edge(double mapPixels) {
        return (long) Math.floor(mapPixels * scale + (1 - SAMPLE_AT));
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
        if (colour == 0) {
            return;
        }
        if (mode != BlendMode.NORMAL) {
            pixels[at] = Blending.blend(mode, colour, pixels[at]);
        } else {
            pixels[at] = colour >>> 24 == 0xFF ? colour : Argb.over(colour, pixels[at]);
        }
    }
}
