package org.tilewright.testing;

import java.util.HashSet;
import java.util.Set;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Surface;

/** Draws into an array, taking the nearest pixel, and remembers the bitmaps of the last frame. */
public final class MemorySurface implements Surface {
    public final Set<Bitmap> drawn = new HashSet<>();
    private int[] pixels = new int[0];
    private TileRect area = TileRect.NONE;

    public int[] pixels() {
        return pixels;
    }

    public int pixel(int x, int y) {
        return pixels[y * area.width() + x];
    }

    @Override
    public void begin(int width, int height) {
        area = new TileRect(0, 0, width, height);
        pixels = new int[width * height];
        drawn.clear();
    }

    @Override
    public void fill(int x, int y, int width, int height, int colour) {
        stretch(new Bitmap(1, 1, new int[] {Argb.WHITE}), new TileRect(x, y, width, height), colour);
    }

    @Override
    public void draw(Bitmap bitmap, int x, int y, int width, int height, int tint) {
        drawn.add(bitmap);
        stretch(bitmap, new TileRect(x, y, width, height), tint);
    }

    @Override
    public void end() {}

    @Override
    public void close() {}

    private void stretch(Bitmap bitmap, TileRect quad, int tint) {
        TileRect seen = quad.intersection(area);
        for (int y = seen.y(); y < seen.bottom(); y++) {
            for (int x = seen.x(); x < seen.right(); x++) {
                int u = (x - quad.x()) * bitmap.width() / quad.width();
                int v = (y - quad.y()) * bitmap.height() / quad.height();
                int colour = Argb.multiply(bitmap.pixels()[v * bitmap.width() + u], Argb.premultiply(tint));
                pixels[y * area.width() + x] = Argb.over(colour, pixel(x, y));
            }
        }
    }
}
