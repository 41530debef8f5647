package org.tilewright.tools.internal.tilesets;

import org.tilewright.registry.Argb;

/** The opaque colours that tiles are shown among, all derived from the theme's background. */
public record Shades(int backdrop) {
    static final int ACCENT = 0xFF_4590D6;
    static final int BADGE = 0xFF_D9962E;
    private static final int MID_GREY = 0xFF_808080;
    private static final int CHECK_PIXELS = 8;

    /** What shows through clear pixels: a faint chequerboard. */
    int ground(int x, int y) {
        return Argb.mix(backdrop, MID_GREY, (x / CHECK_PIXELS + y / CHECK_PIXELS) % 2 == 0 ? 36 : 56);
    }

    /** A colour that recedes into the backdrop. */
    int faded(int colour) {
        return Argb.mix(colour, backdrop, 150);
    }
}
