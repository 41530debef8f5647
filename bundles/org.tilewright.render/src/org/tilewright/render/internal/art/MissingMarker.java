package org.tilewright.render.internal.art;

import java.util.Arrays;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/** Draws the picture that stands in for a missing one. */
final class MissingMarker {
    private static final int SIDE = 16;

    private MissingMarker() {}

    static TileArt art() {
        int[] pixels = new int[SIDE * SIDE];
        Arrays.setAll(pixels, i -> {
            int x = i % SIDE;
            int y = i / SIDE;
            boolean ink = x == y || x + y == SIDE - 1 || x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0;
            return Argb.premultiply(ink ? 0xFF_E5484D : 0x80_301014);
        });
        return new DecodedImage(new Bitmap(SIDE, SIDE, pixels), "missing", new PixelBudget(1 << 16)).whole();
    }
}
