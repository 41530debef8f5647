package org.tilewright.render.internal;

import java.util.List;

/** How long each frame of an animation shows, in milliseconds. As in Tiled, a frame of no duration ends it. */
public record Timing(List<Integer> durations) {
    /** The time of a change that will not come. */
    public static final long NEVER = Long.MAX_VALUE;

    public int frameAt(long millis) {
        long left = withinRound(millis);
        int frame = 0;
        while (durations.get(frame) > 0 && left >= durations.get(frame)) {
            left -= durations.get(frame++);
        }
        return frame;
    }

    public long nextChangeAfter(long millis) {
        int frame = frameAt(millis);
        long end = millis - withinRound(millis);
        for (int i = 0; i <= frame; i++) {
            end += durations.get(i);
        }
        return durations.get(frame) > 0 ? end : NEVER;
    }

    private long withinRound(long millis) {
        long round = 0;
        for (int i = 0; i < durations.size(); i++) {
            if (durations.get(i) <= 0) {
                return millis;
            }
            round += durations.get(i);
        }
        return Math.floorMod(millis, round);
    }
}
