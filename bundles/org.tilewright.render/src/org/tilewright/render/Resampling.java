package org.tilewright.render;

import org.tilewright.registry.Bitmap;

/** Changes the size of premultiplied pixels. */
final class Resampling {
    private Resampling() {}

    /** Each new pixel is the average of the old ones that it covers, or else the nearest one. */
    static Bitmap resize(Bitmap source, int width, int height) {
        if (width == source.width() && height == source.height()) {
            return source;
        }
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            int top = first(y, source.height(), height);
            int bottom = Math.max(top + 1, end(y, source.height(), height));
            for (int x = 0; x < width; x++) {
                int left = first(x, source.width(), width);
                int right = Math.max(left + 1, end(x, source.width(), width));
                pixels[y * width + x] = average(source.pixels(), source.width(), left, top, right, bottom);
            }
        }
        return new Bitmap(width, height, pixels);
    }

    static int average(int[] pixels, int stride, int left, int top, int right, int bottom) {
        long alpha = 0;
        long red = 0;
        long green = 0;
        long blue = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int pixel = pixels[y * stride + x];
                alpha += pixel >>> 24;
                red += (pixel >> 16) & 0xFF;
                green += (pixel >> 8) & 0xFF;
                blue += pixel & 0xFF;
            }
        }
        double share = 1.0 / ((long) (right - left) * (bottom - top));
        return rounded(alpha * share) << 24
                | rounded(red * share) << 16
                | rounded(green * share) << 8
                | rounded(blue * share);
    }

    private static int rounded(double value) {
        return (int) (value + 0.5);
    }

    private static int first(int index, int oldSize, int newSize) {
        return (int) ((index + (newSize > oldSize ? 0.5 : 0)) * oldSize / newSize);
    }

    private static int end(int index, int oldSize, int newSize) {
        return newSize > oldSize ? 0 : (int) ((index + 1L) * oldSize / newSize);
    }
}
