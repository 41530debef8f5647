package org.tilewright.overlays.internal;

/**
 * How the grid looks.
 *
 * @param opacityPercent of its lines where cells are large
 * @param majorEvery on an orthogonal map, the cells from one stronger line to the next, or 0 for no such lines
 */
public record GridStyle(int rgb, int opacityPercent, int majorEvery) {
    public static final GridStyle DEFAULT = new GridStyle(0, 19, 0);

    /** ARGB, at a multiple of the usual strength. */
    int colour(double strength) {
        return (int) Math.max(0, Math.min(0xFF, opacityPercent * 0xFF / 100.0 * strength)) << 24 | (rgb & 0xFF_FFFF);
    }

    boolean isMajor(int line) {
        return majorEvery > 0 && line % majorEvery == 0;
    }
}
