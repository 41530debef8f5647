package org.tilewright.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.TextRasterizer;

/** Sets each character as a block of 6 by 12 points, whose opacity depends on the character. */
public final class BlockText implements TextRasterizer {
    public static final int WIDTH = 6;
    public static final int HEIGHT = 12;

    public final List<String> measured = new ArrayList<>();
    public final List<String> rasterized = new ArrayList<>();
    public double scale = 1;

    @Override
    public Size measure(String text, Style style, int wrapWidth) {
        measured.add(text);
        int columns = columnsOf(text, wrapWidth);
        return new Size(columns * WIDTH, Math.ceil((double) text.length() / columns) * HEIGHT);
    }

    @Override
    public Bitmap rasterize(String text, Style style, int wrapWidth) {
        rasterized.add(text);
        int columns = columnsOf(text, wrapWidth);
        int width = (int) (columns * WIDTH * scale);
        int[] pixels = new int[width * (int) (Math.ceil((double) text.length() / columns) * HEIGHT * scale)];
        Arrays.setAll(pixels, i -> {
            int at = (int) (i / width / scale / HEIGHT) * columns + (int) (i % width / scale / WIDTH);
            return at < text.length() ? Argb.scale(Argb.WHITE, 128 + text.charAt(at) * 7 % 128) : 0;
        });
        return new Bitmap(width, pixels.length / width, pixels);
    }

    private static int columnsOf(String text, int wrapWidth) {
        return wrapWidth == NO_WRAP ? text.length() : Math.max(1, Math.min(text.length(), wrapWidth / WIDTH));
    }
}
