package org.tilewright.registry.internal;

import java.util.Arrays;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;

/** Draws quads into memory, with the result that a {@link Surface} gives. */
public final class Raster implements Quads {
    /** Places in the bitmap have eight bits of fraction. */
    private static final int ONE = 256;

    private final Box area;
    private final int[] pixels;

    /** {@code pixels} are those of {@code area}, premultiplied and row by row. They are drawn on, not copied. */
    public Raster(Box area, int[] pixels) {
        this.area = area;
        this.pixels = pixels;
    }

    /** Makes part of the area transparent. */
    public void clear(Box box) {
        Box seen = box.intersection(area);
        for (int y = seen.y(); y < seen.bottom(); y++) {
            Arrays.fill(pixels, indexOf(seen.x(), y), indexOf(seen.right(), y), 0);
        }
    }

    @Override
    public void draw(Quad quad) {
        Box seen = quad.shown().intersection(area);
        Box place = quad.place();
        Box part = quad.part();
        int tint = Argb.premultiply(quad.tint());
        boolean smooth = quad.isReduced();
        int[] columns = new int[seen.width()];
        Arrays.setAll(columns, i -> centreOf(seen.x() + i - place.x(), place.width(), part.x(), part.width()));
        for (int y = seen.y(); y < seen.bottom(); y++) {
            int v = centreOf(y - place.y(), place.height(), part.y(), part.height());
            int at = indexOf(seen.x(), y);
            for (int u : columns) {
                int colour = smooth ? between(quad.bitmap(), u, v) : nearest(quad.bitmap(), u, v);
                if (colour != 0) {
                    pixels[at] = Argb.over(tinted(colour, tint), pixels[at]);
                }
                at++;
            }
        }
    }

    private int indexOf(int x, int y) {
        return (y - area.y()) * area.width() + x - area.x();
    }

    /** Where in the bitmap the centre of one of the quad's pixels falls. */
    private static int centreOf(int pixel, int placeLength, int partStart, int partLength) {
        return partStart * ONE + (int) ((2L * pixel + 1) * partLength * ONE / (2L * placeLength));
    }

    private static int tinted(int colour, int tint) {
        if (colour == Argb.WHITE || tint == Argb.WHITE) {
            return colour & tint;
        }
        return Argb.multiply(colour, tint);
    }

    private static int nearest(Bitmap bitmap, int u, int v) {
        return bitmap.pixels()[v / ONE * bitmap.width() + u / ONE];
    }

    private static int between(Bitmap bitmap, int u, int v) {
        int left = u - ONE / 2;
        int top = v - ONE / 2;
        int right = Math.min(left + ONE, (bitmap.width() - 1) * ONE);
        int bottom = Math.min(top + ONE, (bitmap.height() - 1) * ONE);
        return Argb.mix(
                Argb.mix(nearest(bitmap, left, top), nearest(bitmap, right, top), left % ONE),
                Argb.mix(nearest(bitmap, left, bottom), nearest(bitmap, right, bottom), left % ONE),
                top % ONE);
    }
}
