package org.tilewright.registry;

/** Turns text into pixels, with the host's fonts. */
public interface TextRasterizer {
    /** White text on a transparent ground, in device pixels. {@code text} is not empty. */
    Bitmap rasterize(String text);
}
