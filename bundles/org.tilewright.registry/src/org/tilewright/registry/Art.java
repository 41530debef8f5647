package org.tilewright.registry;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;

/** A picture with a size in points, and pixels for each display scale. Any thread. */
public final class Art {
    private final double width;
    private final double height;
    private final double border;
    private final DoubleFunction<Bitmap> painter;
    private final Map<Double, Bitmap> bitmaps = new ConcurrentHashMap<>();

    /**
     * Art that is painted once for each scale.
     *
     * @param border the points along each edge that keep their size when the rest stretches, as a nine-slice
     * @param painter is given the device pixels in a point
     */
    public Art(double width, double height, double border, DoubleFunction<Bitmap> painter) {
        if (!(border >= 0 && 2 * border < Math.min(width, height))) {
            throw new IllegalArgumentException(
                    "A border of " + border + " leaves no middle in art of " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.border = border;
        this.painter = painter;
    }

    /** A bitmap at one pixel to a point. */
    public static Art of(Bitmap bitmap) {
        return sliced(bitmap, 0);
    }

    /** A nine-slice at one pixel to a point. */
    public static Art sliced(Bitmap bitmap, int border) {
        return new Art(bitmap.width(), bitmap.height(), border, scale -> bitmap);
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    /** Stretches the art over a box, on a display with {@code scale} device pixels in a point. */
    public void draw(Quads target, Box box, double scale, int tint) {
        Bitmap bitmap = bitmaps.computeIfAbsent(scale, painter::apply);
        int inBitmap = (int) Math.round(border * bitmap.width() / width);
        int onScreen = Math.min((int) Math.round(border * scale), Math.min(box.width(), box.height()) / 2);
        int[] us = cuts(0, bitmap.width(), inBitmap);
        int[] vs = cuts(0, bitmap.height(), inBitmap);
        int[] xs = cuts(box.x(), box.right(), onScreen);
        int[] ys = cuts(box.y(), box.bottom(), onScreen);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                Box part = Box.between(us[column], vs[row], us[column + 1], vs[row + 1]);
                Box place = Box.between(xs[column], ys[row], xs[column + 1], ys[row + 1]);
                if (!part.isEmpty() && !place.isEmpty()) {
                    target.draw(new Quad(bitmap, part, place, place, tint));
                }
            }
        }
    }

    private static int[] cuts(int start, int end, int edge) {
        return new int[] {start, start + edge, end - edge, end};
    }
}
