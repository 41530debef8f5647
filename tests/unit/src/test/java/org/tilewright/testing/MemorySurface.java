package org.tilewright.testing;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Traffic;
import org.tilewright.registry.internal.Device;
import org.tilewright.registry.internal.Surface;

/** Draws into an array, taking the nearest pixel, and remembers the bitmaps of the last frame. */
public final class MemorySurface implements Surface {
    public final Set<Bitmap> drawn = new HashSet<>();
    private final Set<Bitmap> drawnBefore = new HashSet<>();
    private int[] pixels = new int[0];
    private Box area = Box.EMPTY;
    private List<Object> run = List.of();
    private final Traffic traffic = new Traffic();

    public int[] pixels() {
        return pixels;
    }

    public int pixel(int x, int y) {
        return pixels[y * area.width() + x];
    }

    @Override
    public void begin(int width, int height) {
        area = new Box(0, 0, width, height);
        pixels = new int[width * height];
        drawnBefore.clear();
        drawnBefore.addAll(drawn);
        drawn.clear();
        run = List.of();
        traffic.reset();
    }

    @Override
    public void draw(Quad quad) {
        Bitmap bitmap = quad.bitmap();
        if (bitmap != Bitmap.WHITE && drawn.add(bitmap) && !drawnBefore.contains(bitmap)) {
            traffic.countUpload(4L * bitmap.pixels().length);
        }
        List<Object> state = List.of(Surface.isPage(bitmap) ? "atlas" : bitmap, quad.tint());
        if (!state.equals(run)) {
            traffic.countDraw();
        }
        run = state;
        Box seen = quad.shown().intersection(area);
        Box place = quad.place();
        Box part = quad.part();
        for (int y = seen.y(); y < seen.bottom(); y++) {
            for (int x = seen.x(); x < seen.right(); x++) {
                int u = part.x() + (x - place.x()) * part.width() / place.width();
                int v = part.y() + (y - place.y()) * part.height() / place.height();
                int colour = Argb.multiply(bitmap.pixels()[v * bitmap.width() + u], Argb.premultiply(quad.tint()));
                pixels[y * area.width() + x] = Argb.over(colour, pixel(x, y));
            }
        }
    }

    @Override
    public void end() {}

    @Override
    public Traffic traffic() {
        return traffic;
    }

    @Override
    public Device device() {
        return Device.NO_OPENGL;
    }

    @Override
    public void close() {}
}
