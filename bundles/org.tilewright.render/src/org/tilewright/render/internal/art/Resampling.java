package org.tilewright.render.internal.art;

import org.tilewright.registry.Bitmap;

/** Reduces premultiplied pixels. Each new pixel is the average of the area that it covers. */
public final class Resampling {
    private static final int WEIGHT_BITS = 12;
    /** Two channels are summed side by side in a {@code long}. */
    private static final long HALF_IN_BOTH = (1L << (2 * WEIGHT_BITS - 1)) * 0x1_0000_0001L;

    private Resampling() {}

    static Bitmap resize(Bitmap source, int width, int height) {
        int[] pixels = new int[width * height];
        reduce(
                source.pixels(),
                new Taps(0, width, (double) source.width() / width),
                new Taps(0, height, (double) source.height() / height),
                pixels,
                0);
        return new Bitmap(width, height, pixels);
    }

    /** {@code source} holds just the pixels that the taps cover. The result goes to {@code target} from {@code at}. */
    public static void reduce(int[] source, Taps across, Taps down, int[] target, int at) {
        int next = at;
        for (int y = 0; y < down.firsts.length; y++) {
            for (int x = 0; x < across.firsts.length; x++) {
                long redBlue = HALF_IN_BOTH;
                long alphaGreen = HALF_IN_BOTH;
                int row = down.firsts[y] * across.length + across.firsts[x];
                int[] columnWeights = across.weights[x];
                for (int rowWeight : down.weights[y]) {
                    for (int i = 0; i < columnWeights.length; i++) {
                        int pixel = source[row + i];
                        long weight = (long) rowWeight * columnWeights[i];
                        redBlue += ((pixel & 0xFF_0000L) << 16 | (pixel & 0xFF)) * weight;
                        alphaGreen += ((pixel & 0xFF00_0000L) << 8 | ((pixel >> 8) & 0xFF)) * weight;
                    }
                    row += across.length;
                }
                target[next++] = packed(alphaGreen) << 8 | packed(redBlue);
            }
        }
    }

    private static int packed(long sums) {
        return (int) (sums >>> 56) << 16 | (int) sums >>> 24;
    }

    /** Along one axis, the old pixels under each of a row of new ones. They do not depend on where that row starts. */
    public static final class Taps {
        /** Keeps a rounding error from reaching into one more pixel. */
        private static final double SLACK = 1e-5;

        private final long start;
        private final int length;
        private final int[] firsts;
        private final int[][] weights;

        /** For {@code count} new pixels from number {@code first}, each as long as {@code ratio} old ones. */
        public Taps(long first, int count, double ratio) {
            start = (long) Math.floor(first * ratio + SLACK);
            length = (int) ((long) Math.ceil((first + count) * ratio - SLACK) - start);
            firsts = new int[count];
            weights = new int[count][];
            for (int i = 0; i < count; i++) {
                double from = (first + i) * ratio;
                long old = (long) Math.floor(from + SLACK);
                firsts[i] = (int) (old - start);
                weights[i] = new int[(int) ((long) Math.ceil((first + i + 1) * ratio - SLACK) - old)];
                int given = 0;
                for (int tap = 0; tap < weights[i].length; tap++) {
                    double share = tap == weights[i].length - 1 ? 1 : (old + tap + 1 - from) / ratio;
                    weights[i][tap] = (int) Math.round(share * (1 << WEIGHT_BITS)) - given;
                    given += weights[i][tap];
                }
            }
        }

        /** The first old pixel. */
        public long start() {
            return start;
        }

        /** How many old pixels are covered. */
        public int length() {
            return length;
        }
    }
}
