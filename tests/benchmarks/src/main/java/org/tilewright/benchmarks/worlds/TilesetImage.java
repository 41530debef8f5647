package org.tilewright.benchmarks.worlds;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;

/** The worlds' 256 distinct tiles: a row for each family of ground or object, and a column for each of its looks. */
final class TilesetImage {
    static final String FILE_NAME = "tiles.png";
    static final int TILE_SIDE = 16;
    static final int FAMILIES = 16;
    static final int VARIANTS = 16;
    static final int WIDTH = VARIANTS * TILE_SIDE;
    static final int HEIGHT = FAMILIES * TILE_SIDE;

    /** The first rows are terrain; the others have transparency. */
    private static final int OPAQUE_FAMILIES = 8;
    /** The hue, saturation and brightness of each family. */
    private static final double[][] COLOURS = {
        {0.62, 0.75, 0.50}, {0.56, 0.65, 0.75}, {0.13, 0.40, 0.85}, {0.26, 0.60, 0.68},
        {0.33, 0.65, 0.48}, {0.08, 0.50, 0.50}, {0.10, 0.10, 0.52}, {0.58, 0.08, 0.88},
        {0.20, 0.80, 0.70}, {0.40, 0.75, 0.55}, {0.15, 0.85, 0.85}, {0.88, 0.50, 0.80},
        {0.36, 0.90, 0.32}, {0.06, 0.80, 0.65}, {0.99, 0.80, 0.80}, {0.76, 0.70, 0.75}
    };

    private TilesetImage() {}

    /** Writes a PNG, and leaves {@code out} open. */
    static void write(OutputStream out) throws IOException {
        SplittableRandom grain = new SplittableRandom(0);
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                image.setRGB(
                        x,
                        y,
                        pixel(
                                y / TILE_SIDE,
                                x / TILE_SIDE,
                                x % TILE_SIDE,
                                y % TILE_SIDE,
                                grain.nextDouble(-0.05, 0.05)));
            }
        }
        ImageIO.write(image, "png", out);
    }

    private static int pixel(int family, int variant, int x, int y, double grain) {
        double[] colour = COLOURS[family];
        double brightness = colour[2] + grain;
        if (isVariantMark(variant, x, y)) {
            brightness += brightness > 0.6 ? -0.3 : 0.3;
        }
        // Off centre, so that a flip shows.
        if (y == 3 && x >= 5 && x < 8) {
            brightness -= 0.15;
        }
        int rgb = Color.HSBtoRGB(
                (float) (colour[0] + variant * 0.002), (float) colour[1], (float) Math.max(0, Math.min(brightness, 1)));
        int alpha = alpha(family, x, y);
        return alpha == 0 ? 0 : (alpha << 24) | (rgb & 0xFF_FFFF);
    }

    /** Four marks of 2×2 pixels spell the variant in binary. */
    private static boolean isVariantMark(int variant, int x, int y) {
        for (int bit = 0; bit < 4; bit++) {
            int left = 5 + 4 * (bit % 2);
            int top = 5 + 4 * (bit / 2);
            if (x >= left && x < left + 2 && y >= top && y < top + 2) {
                return (variant & (1 << bit)) != 0;
            }
        }
        return false;
    }

    /** Objects are discs and diamonds in turn, with a half-transparent rim. */
    private static int alpha(int family, int x, int y) {
        double dx = Math.abs(x - 7.5);
        double dy = Math.abs(y - 7.5);
        double distance = family % 2 == 1 ? Math.hypot(dx, dy) : (dx + dy) * 0.8;
        if (family < OPAQUE_FAMILIES || distance <= 6) {
            return 255;
        }
        return distance <= 7 ? 128 : 0;
    }
}
