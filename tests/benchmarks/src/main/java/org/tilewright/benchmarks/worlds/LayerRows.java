package org.tilewright.benchmarks.worlds;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.tilewright.model.Cell;

/** The rows of one layer, from the top, as the numbers that a TMX file holds. Tiles lie where the noise is highest. */
final class LayerRows {
    /** How often each variant is drawn: plain ones often, odd ones rarely. */
    private static final int[] VARIANT_WEIGHTS = {120, 48, 32, 16, 8, 6, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1};

    private static final int[] WEIGHTED_VARIANTS = IntStream.range(0, VARIANT_WEIGHTS.length)
            .flatMap(variant -> IntStream.generate(() -> variant).limit(VARIANT_WEIGHTS[variant]))
            .toArray();
    private static final long[] FLIPS = {
        Cell.FLIP_HORIZONTAL, Cell.FLIP_VERTICAL, Cell.FLIP_HORIZONTAL | Cell.FLIP_DIAGONAL
    };
    private static final int TILES_PER_FLIP = 128;
    private static final int NO_FAMILY = -1;

    private final Noise noise;
    private final int[] familyOfLevel;
    private final SplittableRandom random;

    LayerRows(int size, LayerKind kind, long seed) {
        noise = new Noise(size, kind.octaves(), seed);
        familyOfLevel = shareOut(countLevels(new Noise(size, kind.octaves(), seed), size), kind);
        random = new SplittableRandom(~seed);
    }

    int[] next() {
        int[] row = noise.next();
        Arrays.setAll(row, x -> randomTileOf(familyOfLevel[row[x]]));
        return row;
    }

    private int randomTileOf(int family) {
        if (family == NO_FAMILY) {
            return 0;
        }
        int gid = 1 + family * TilesetImage.VARIANTS + WEIGHTED_VARIANTS[random.nextInt(WEIGHTED_VARIANTS.length)];
        return random.nextInt(TILES_PER_FLIP) == 0 ? gid | (int) FLIPS[random.nextInt(FLIPS.length)] : gid;
    }

    private static long[] countLevels(Noise noise, int size) {
        long[] counts = new long[Noise.LEVELS];
        for (int y = 0; y < size; y++) {
            for (int level : noise.next()) {
                counts[level]++;
            }
        }
        return counts;
    }

    /** The lowest levels stay empty, and the families share the rest of the cells evenly. */
    private static int[] shareOut(long[] counts, LayerKind kind) {
        long total = Arrays.stream(counts).sum();
        long lower = 0;
        int[] families = new int[counts.length];
        for (int level = 0; level < counts.length; level++) {
            double rank = (lower + counts[level] / 2.0) / total;
            lower += counts[level];
            double depth = (rank - (1 - kind.fill())) / kind.fill();
            families[level] = depth < 0
                    ? NO_FAMILY
                    : kind.firstFamily() + Math.min((int) (depth * kind.familyCount()), kind.familyCount() - 1);
        }
        return families;
    }
}
