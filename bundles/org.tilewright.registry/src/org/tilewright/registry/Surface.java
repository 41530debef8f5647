package org.tilewright.registry;

/** Puts quads on a screen. All calls come on the canvas's thread, quads between {@link #begin} and {@link #end}. */
public interface Surface extends Quads, AutoCloseable {
    /** Opaque bitmaps of this many pixels a side are the cheapest to draw. */
    int PAGE_SIZE = 256;

    /** Starts a frame of this size in device pixels. Nothing is cleared: the frame must cover every pixel. */
    void begin(int width, int height);

    void end();

    @Override
    void close();
}
