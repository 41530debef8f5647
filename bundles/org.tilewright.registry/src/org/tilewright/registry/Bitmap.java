package org.tilewright.registry;

/**
 * Premultiplied ARGB pixels, row by row. Surfaces keep copies by identity, so the pixels must not change once a
 * bitmap is made.
 */
public final class Bitmap {
    /** One pixel, which a tint turns into any colour. */
    public static final Bitmap WHITE = new Bitmap(1, 1, new int[] {Argb.WHITE});

    private final int width;
    private final int height;
    private final int[] pixels;
    private final boolean opaque;

    /** Takes {@code pixels} over without copying them. */
    public Bitmap(int width, int height, int[] pixels) {
        if (width < 1 || height < 1 || pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels are no bitmap of " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        int common = -1;
        for (int pixel : pixels) {
            common &= pixel;
        }
        opaque = common >>> 24 == 0xFF;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Not a copy: only read it. */
    public int[] pixels() {
        return pixels;
    }

    public boolean isOpaque() {
        return opaque;
    }
}
