package org.tilewright.tools.internal.tilesets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.model.Grid;
import org.tilewright.registry.Bitmap;

/** Proposes how to cut a sheet. It weighs the seams in the image against what is usual, and what is hinted at. */
public final class CuttingGuess {
    private static final int SMALLEST_TILE = 6;
    private static final int LARGEST_TILE = 512;
    private static final int WIDEST_GUTTER = 10;
    private static final Pattern SIZE_IN_NAME = Pattern.compile("(\\d{1,3})x(\\d{1,3})");

    private final Seams columns;
    private final Seams rows;
    private final List<Hint> hints = new ArrayList<>();

    private CuttingGuess(Bitmap image) {
        int[] pixels = image.pixels();
        columns = new Seams(image.width(), image.height(), (x, y) -> pixels[y * image.width() + x]);
        rows = new Seams(image.height(), image.width(), (y, x) -> pixels[y * image.width() + x]);
    }

    /** The cells of the map that it is for are a hint, and so is a size such as 16x16 in the file's name. */
    public static Cutting of(Bitmap image, String fileName, Optional<Grid> map) {
        CuttingGuess guess = new CuttingGuess(image);
        map.ifPresent(grid -> guess.hints.add(new Hint(grid.tileWidth(), grid.tileHeight(), 0.5)));
        Matcher named = SIZE_IN_NAME.matcher(fileName);
        if (named.find()) {
            guess.hints.add(new Hint(Integer.parseInt(named.group(1)), Integer.parseInt(named.group(2)), 1.2));
        }
        return guess.best(new Cutting(image.width(), image.height(), 0, 0));
    }

    private Cutting best(Cutting whole) {
        Cutting best = whole;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int margin = 0; margin <= WIDEST_GUTTER; margin++) {
            for (int spacing = 0; spacing <= WIDEST_GUTTER; spacing++) {
                double[] across = evidence(columns, margin, spacing);
                double[] down = evidence(rows, margin, spacing);
                for (int width = SMALLEST_TILE; width <= LARGEST_TILE; width++) {
                    for (int height = SMALLEST_TILE;
                            Double.isFinite(across[width]) && height <= LARGEST_TILE;
                            height++) {
                        double score = across[width] + down[height] + likelihood(width, height, margin, spacing);
                        if (score > bestScore) {
                            bestScore = score;
                            best = new Cutting(width, height, margin, spacing);
                        }
                    }
                }
            }
        }
        return best;
    }

    private static double[] evidence(Seams seams, int margin, int spacing) {
        double[] bySize = new double[LARGEST_TILE + 1];
        Arrays.setAll(bySize, size -> size < SMALLEST_TILE ? 0 : seams.evidenceFor(size, margin, spacing));
        return bySize;
    }

    /** On the scale of {@link Seams#evidenceFor}, before the image is looked at. */
    private double likelihood(int width, int height, int margin, int spacing) {
        double score = roundness(width) + roundness(height) - 0.02 * (margin + spacing);
        score += width == height ? 0.6 : width == 2 * height || height == 2 * width ? 0.1 : 0;
        // Isometric tiles are twice as wide as they are high, and are seldom small.
        score += width == 2 * height && height >= 32 ? 0.2 : 0;
        score -= margin > 0 && spacing == 0 ? 0.8 : 0;
        for (Hint hint : hints) {
            score += hint.width != width ? 0 : hint.height == height ? hint.weight : hint.weight / 3;
        }
        return score;
    }

    private double roundness(int side) {
        boolean hinted = false;
        for (Hint hint : hints) {
            hinted |= hint.width == side;
        }
        return hinted || side == 16 || side == 32 ? 0.4 : side % 8 == 0 ? 0.3 : side % 2 == 0 ? 0.1 : 0;
    }

    private record Hint(int width, int height, double weight) {}
}
