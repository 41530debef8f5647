package org.tilewright.registry;

/** Sets text with the host's fonts, in any script that they cover. Widths are in points, and text is never empty. */
public interface TextRasterizer {
    /** The width for text that breaks only at its own line ends. */
    int NO_WRAP = -1;

    Size measure(String text, Style style, int wrapWidth);

    /** White text on a transparent ground, in device pixels. */
    Bitmap rasterize(String text, Style style, int wrapWidth);

    /** The fonts that a host provides. */
    enum Style {
        BODY,
        STRONG,
        SMALL
    }

    /** In points. */
    record Size(double width, double height) {}
}
