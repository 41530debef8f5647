package org.tilewright.registry;

import java.util.Arrays;

/** Art that is drawn from geometry, and so is sharp at every scale. Lengths are points; colours are straight ARGB. */
public final class Shapes {
    private static final double STROKE = 1.5;

    private Shapes() {}

    /** A white nine-slice, to be tinted. */
    public static Art roundedBox(double radius) {
        return roundedBox(radius, Argb.WHITE, Argb.WHITE);
    }

    /** A nine-slice with a line of one point along its edge. */
    public static Art roundedBox(double radius, int fill, int edge) {
        // The part that does not stretch must hold the line too.
        double border = Math.max(1, radius);
        double side = 2 * border + 2;
        return new Art(side, side, border, scale -> {
            int corner = (int) Math.round(radius * scale);
            int size = (int) Math.round(side * scale);
            long line = Math.max(1, Math.round(scale));
            return paint(size, (x, y) -> {
                double inside = corner - fromCore(beyond(x, corner, size), beyond(y, corner, size));
                int colour = Argb.mix(Argb.premultiply(edge), Argb.premultiply(fill), cover(inside - line, 256));
                return Argb.scale(colour, cover(inside, 0xFF));
            });
        });
    }

    /** White lines on a square. Each path is the x and y of one point after another. */
    public static Art icon(double side, double[]... paths) {
        return new Art(side, side, 0, scale -> {
            long stroke = Math.max(1, (long) (STROKE * scale));
            // A line of an odd width is sharp only along the centres of pixels.
            double shift = stroke % 2 / 2.0;
            return paint((int) Math.round(side * scale), (x, y) -> {
                double nearest = Double.POSITIVE_INFINITY;
                for (double[] path : paths) {
                    for (int i = 0; i + 3 < path.length; i += 2) {
                        double[] ends = Arrays.stream(path, i, i + 4)
                                .map(value -> Math.floor(value * scale) + shift)
                                .toArray();
                        nearest = Math.min(nearest, distance(x, y, ends));
                    }
                }
                return Argb.scale(Argb.WHITE, cover(stroke / 2.0 - nearest, 0xFF));
            });
        });
    }

    private static double beyond(double place, int corner, int size) {
        return Math.max(corner - place, place - (size - corner));
    }

    /** The distance from the square between the corners' centres, which is negative inside it. */
    private static double fromCore(double beyondX, double beyondY) {
        return Math.hypot(Math.max(0, beyondX), Math.max(0, beyondY)) + Math.min(0, Math.max(beyondX, beyondY));
    }

    private static double distance(double x, double y, double[] ends) {
        double alongX = ends[2] - ends[0];
        double alongY = ends[3] - ends[1];
        double along =
                ((x - ends[0]) * alongX + (y - ends[1]) * alongY) / Math.max(1, alongX * alongX + alongY * alongY);
        double share = Math.max(0, Math.min(1, along));
        return Math.hypot(x - ends[0] - share * alongX, y - ends[1] - share * alongY);
    }

    /** How much, out of {@code full}, a shape covers of a pixel whose centre lies this far inside it. */
    private static int cover(double inside, int full) {
        return (int) Math.round(full * Math.max(0, Math.min(1, inside + 0.5)));
    }

    private static Bitmap paint(int size, Shader shader) {
        int[] pixels = new int[size * size];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                pixels[y * size + x] = shader.colourAt(x + 0.5, y + 0.5);
            }
        }
        return new Bitmap(size, size, pixels);
    }

    private interface Shader {
        int colourAt(double x, double y);
    }
}
