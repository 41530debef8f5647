package org.tilewright.examples.terrain;

import java.util.SplittableRandom;
import org.tilewright.model.Cell;

/** Chooses tiles of the island tileset from smooth noise. A tile depends only on its place, so any thread may ask. */
final class Islands {
    private static final int SLOT = 1;
    /** The heights at which deep water turns into shallows, sand and grass. */
    private static final double[] SHORES = {0.42, 0.52, 0.62};
    /**
     * The tiles between deep and shallow water, by which corners are the higher terrain: top left 8, top right 4,
     * bottom left 2, bottom right 1. Each next pair of terrains is four tiles to the right.
     */
    private static final int[] BY_CORNERS = {48, 49, 0, 3, 32, 1, 50, 17, 51, 16, 35, 2, 33, 34, 19, 18};

    private static final int[] PLANTS = {148, 150, 152, 153};
    private static final double PLANT_CHANCE = 0.12;
    private static final int NOISE_PERIOD = 24;

    private Islands() {}

    static long groundAt(int x, int y) {
        int pair = Math.min(lowestCorner(x, y), SHORES.length - 1);
        int corners = 0;
        for (int corner = 0; corner < 4; corner++) {
            corners = corners << 1 | (terrainAt(x + corner % 2, y + corner / 2) > pair ? 1 : 0);
        }
        return Cell.of(SLOT, BY_CORNERS[corners] + 4 * pair);
    }

    static long propAt(int x, int y) {
        SplittableRandom random = randomAt(x, y);
        boolean grows = lowestCorner(x, y) == SHORES.length && random.nextDouble() < PLANT_CHANCE;
        return grows ? Cell.of(SLOT, PLANTS[random.nextInt(PLANTS.length)]) : Cell.EMPTY;
    }

    private static int lowestCorner(int x, int y) {
        return Math.min(
                Math.min(terrainAt(x, y), terrainAt(x + 1, y)), Math.min(terrainAt(x, y + 1), terrainAt(x + 1, y + 1)));
    }

    private static int terrainAt(int x, int y) {
        double height = 0.8 * noise(x, y, NOISE_PERIOD) + 0.2 * noise(x, y, NOISE_PERIOD / 3);
        int terrain = 0;
        while (terrain < SHORES.length && height >= SHORES[terrain]) {
            terrain++;
        }
        return terrain;
    }

    /** From 0 to 1. */
    private static double noise(int x, int y, int period) {
        int left = x / period;
        int top = y / period;
        double across = (double) (x % period) / period;
        double upper =
                blend(randomAt(left, top).nextDouble(), randomAt(left + 1, top).nextDouble(), across);
        double lower = blend(
                randomAt(left, top + 1).nextDouble(),
                randomAt(left + 1, top + 1).nextDouble(),
                across);
        return blend(upper, lower, (double) (y % period) / period);
    }

    private static double blend(double from, double to, double share) {
        return from + (to - from) * share;
    }

    private static SplittableRandom randomAt(int x, int y) {
        return new SplittableRandom((long) x << Integer.SIZE | y);
    }
}
