package org.tilewright.overlays.internal.frames;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Quad;

/** The latest frames, as many as fit in a count and in a budget for the bitmaps that their draws keep alive. */
final class FrameHistory {
    private static final int MAX_FRAMES = 150;
    private static final long MAX_PIXELS = 32L << 20;

    private final Deque<Frame> frames = new ArrayDeque<>();
    private final Map<Bitmap, Integer> uses = new HashMap<>();
    private long pixels;

    void add(Frame frame) {
        frames.add(frame);
        count(frame, 1);
        while (frames.size() > MAX_FRAMES || (pixels > MAX_PIXELS && frames.size() > 1)) {
            count(frames.remove(), -1);
        }
    }

    List<Frame> toList() {
        return List.copyOf(frames);
    }

    private void count(Frame frame, int change) {
        for (Frame.Draw draw : frame.draws()) {
            for (Quad quad : draw.quads()) {
                int before = uses.getOrDefault(quad.bitmap(), 0);
                uses.compute(quad.bitmap(), (bitmap, unused) -> before + change == 0 ? null : before + change);
                if (before == 0 || before + change == 0) {
                    pixels += (long) change * quad.bitmap().pixels().length;
                }
            }
        }
    }
}
