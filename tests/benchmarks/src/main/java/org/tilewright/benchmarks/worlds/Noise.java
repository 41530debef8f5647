package org.tilewright.benchmarks.worlds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** The rows, from the top, of a square of smooth value noise. */
final class Noise {
    /** Every value is below this. */
    static final int LEVELS = 256;

    private static final int KNOT_LEVELS = 16;

    private final int size;
    private final List<OctaveRows> octaves = new ArrayList<>();

    Noise(int size, List<Octave> scales, long seed) {
        this.size = size;
        SplittableRandom random = new SplittableRandom(seed);
        for (Octave octave : scales) {
            octaves.add(new OctaveRows(size, octave, random.split()));
        }
    }

    int[] next() {
        double[] sums = new double[size];
        octaves.forEach(octave -> octave.addNextRowTo(sums));
        return Arrays.stream(sums).mapToInt(sum -> (int) sum).toArray();
    }

    private static final class OctaveRows {
        private final int size;
        private final Octave octave;
        private final SplittableRandom random;
        private double[] above;
        private double[] below;
        private int rowsSinceKnots;

        OctaveRows(int size, Octave octave, SplittableRandom random) {
            this.size = size;
            this.octave = octave;
            this.random = random;
            above = rowThroughNewKnots();
            below = rowThroughNewKnots();
        }

        void addNextRowTo(double[] sums) {
            if (rowsSinceKnots == octave.period()) {
                above = below;
                below = rowThroughNewKnots();
                rowsSinceKnots = 0;
            }
            double share = ease(rowsSinceKnots++);
            for (int x = 0; x < size; x++) {
                sums[x] += above[x] + (below[x] - above[x]) * share;
            }
        }

        private double[] rowThroughNewKnots() {
            int period = octave.period();
            int[] knots = random.ints(size / period + 2, 0, KNOT_LEVELS).toArray();
            double[] row = new double[size];
            for (int x = 0; x < size; x++) {
                int knot = x / period;
                row[x] = octave.weight() * (knots[knot] + (knots[knot + 1] - knots[knot]) * ease(x % period));
            }
            return row;
        }

        private double ease(int cellsPastKnot) {
            double t = (double) cellsPastKnot / octave.period();
            return t * t * (3 - 2 * t);
        }
    }
}
