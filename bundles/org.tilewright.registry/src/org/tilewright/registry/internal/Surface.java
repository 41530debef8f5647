package org.tilewright.registry.internal;

import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Traffic;

/** Puts quads on a screen. All calls come on the canvas's thread, quads between {@link #begin} and {@link #end}. */
public interface Surface extends Quads, AutoCloseable {
    int PAGE_SIZE = 256;

    /** Pages are the cheapest bitmaps to draw, and a run of them is one draw call. */
    static boolean isPage(Bitmap bitmap) {
        return bitmap.width() == PAGE_SIZE && bitmap.height() == PAGE_SIZE;
    }

    Device device();

    /** Starts a frame of this size in device pixels. Nothing is cleared: the frame must cover every pixel. */
    void begin(int width, int height);

    void end();

    /** Since {@link #begin}. */
    Traffic traffic();

    /** Outside a frame, lets OpenGL calls reach this surface's context, which must be current. */
    default void activate() {}

    @Override
    void close();
}
