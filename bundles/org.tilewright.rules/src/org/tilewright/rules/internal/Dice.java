package org.tilewright.rules.internal;

/** Chance that depends only on a seed and a place, so that no order of work can change it. */
public record Dice(long seed) {
    private static final double DETAIL = 0.25;

    /** Other dice for each {@code purpose}. */
    public Dice with(long purpose) {
        return new Dice(mixed(seed + mixed(purpose + 1)));
    }

    /** From 0 up to 1. */
    public double at(int x, int y) {
        return (mixed(seed + ((long) x << Integer.SIZE) + y * 0x9E37_79B9L) >>> 11) * 0x1p-53;
    }

    /** As {@link #at}, but alike within patches of about {@code size} cells, and more often near a half. */
    public double noiseAt(int x, int y, double size) {
        return (1 - DETAIL) * smoothAt(x / size, y / size) + DETAIL * with(1).smoothAt(2 * x / size, 2 * y / size);
    }

    /** The index of one of the weights. If all are 0, they count equally. */
    public int pickAt(int x, int y, double[] weights) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        if (total <= 0) {
            return (int) (at(x, y) * weights.length);
        }
        double left = at(x, y) * total;
        int index = 0;
        while (index < weights.length - 1 && left >= weights[index]) {
            left -= weights[index++];
        }
        return index;
    }

    private double smoothAt(double x, double y) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        return blend(
                blend(at(left, top), at(left + 1, top), x - left),
                blend(at(left, top + 1), at(left + 1, top + 1), x - left),
                y - top);
    }

    private static double blend(double from, double to, double share) {
        return from + (to - from) * share * share * (3 - 2 * share);
    }

    private static long mixed(long value) {
        long once = (value ^ value >>> 30) * 0xBF58_476D_1CE4_E5B9L;
        long twice = (once ^ once >>> 27) * 0x94D0_49BB_1331_11EBL;
        return twice ^ twice >>> 31;
    }
}
