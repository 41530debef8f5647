package org.tilewright.benchmarks.panning;

import java.util.List;

/** One unbroken pan over the map. */
interface Route {
    /** Pixels that a frame moves along an axis. */
    int STEP = 8;
    /** Nearly all the steps that fit across world 1024 at 25%. */
    int FRAMES = 250;

    /** Where frame 0 to {@link #FRAMES} looks, given the place that is centred on the map. */
    Place at(int frame, Place centred);

    /** Through the middle of the map, where no diagonal starts. */
    static Route warmUp(View view) {
        return view == View.WHOLE_MAP
                ? new Sway()
                : (frame, centred) -> centred.movedBy((frame - FRAMES / 2L) * STEP, 0);
    }

    static List<Route> timed(View view) {
        return view == View.WHOLE_MAP
                ? List.of(new Sway(), new Sway(), new Sway(), new Sway())
                : List.of(new Diagonal(1, 1), new Diagonal(-1, 1), new Diagonal(-1, -1), new Diagonal(1, -1));
    }

    /** From a corner of the map inwards, always into unseen ground. Each direction is 1 or -1. */
    record Diagonal(int right, int down) implements Route {
        @Override
        public Place at(int frame, Place centred) {
            long travelled = (long) frame * STEP;
            return centred.movedBy(right * (travelled - centred.left()), down * (travelled - centred.top()));
        }
    }

    /** From side to side, not so far that any of the map leaves the screen. */
    record Sway() implements Route {
        private static final int STEPS_FROM_CENTRE = 50;

        @Override
        public Place at(int frame, Place centred) {
            int steps = Math.abs(frame % (4 * STEPS_FROM_CENTRE) - 2 * STEPS_FROM_CENTRE) - STEPS_FROM_CENTRE;
            return centred.movedBy((long) steps * STEP, 0);
        }
    }
}
