package org.tilewright.tools.internal.tilesets;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** What an image's lines of pixels, either its columns or its rows, tell about where its tiles begin and end. */
final class Seams {
    /** Of a difference between two pixels, summed over their channels: what is more is no more telling. */
    private static final int STARK = 120;
    /** How many lines on each side a seam is compared with. */
    private static final int NEAR = 3;
    /** Lines are sampled, so that a huge image takes no longer than a large one. */
    private static final int MOST_SAMPLES = 1024;

    /** Smaller tiles often have a pattern of half their size. */
    private static final int SMALLEST_BLOCK = 24;

    /** Padding repeats a tile's rim a few times. A longer run of equal lines is flat art. */
    private static final int MOST_PADDING = 4;

    private final int length;
    /** By line: how much it differs from the one before it. */
    private final double[] change;
    /** By line: how much art runs on into it from the one before it. */
    private final double[] flow;
    /** By line: whether it is all of one colour, or all clear. */
    private final boolean[] plain;
    /** By line: its first pixel. */
    private final int[] colour;
    /** By line: how far the seam before it stands out from those near it, from -1 to 1. */
    private final double[] strength;

    private final double usualStrength;

    /** {@code pixel} takes a line and a place along it. */
    Seams(int length, int breadth, IntBinaryOperator pixel) {
        this.length = length;
        change = new double[length];
        flow = new double[length];
        plain = new boolean[length];
        colour = new int[length];
        int step = (breadth / MOST_SAMPLES) | 1;
        for (int line = 0; line < length; line++) {
            plain[line] = true;
            colour[line] = pixel.applyAsInt(line, 0);
            for (int along = 0; along < breadth; along += step) {
                int here = pixel.applyAsInt(line, along);
                int before = pixel.applyAsInt(Math.max(0, line - 1), along);
                double difference = difference(here, before);
                change[line] += difference;
                flow[line] += Math.min(here >>> 24, before >>> 24) / 255.0 * (1 - difference);
                plain[line] &= difference(here, colour[line]) == 0;
            }
        }
        strength = new double[length];
        Arrays.setAll(strength, line -> line == 0 ? 0 : (prominence(change, line) - prominence(flow, line)) / 2);
        usualStrength = Arrays.stream(strength).average().orElse(0);
    }

    /** The evidence that tiles of this size lie here. It is about 0 for a size that is picked at random. */
    double evidenceFor(int size, int margin, int spacing) {
        int count = (length - margin + spacing) / (size + spacing);
        if (count <= 0) {
            return Double.NEGATIVE_INFINITY;
        }
        double seams = 0;
        int gutters = 0;
        for (int tile = 1; tile < count; tile++) {
            int start = margin + tile * (size + spacing);
            boolean gutter = isGutter(start - spacing, start, margin + size);
            gutters += gutter ? 1 : 0;
            seams += strongestIn(start - spacing, start) - usualStrength;
        }
        if (spacing > 0 && (count == 1 ? spacing != margin : gutters < count - 1)) {
            return Double.NEGATIVE_INFINITY;
        }
        if (!isGutter(0, margin, 0)) {
            return Double.NEGATIVE_INFINITY;
        }
        int rest = length - margin - count * (size + spacing) + spacing;
        boolean fits = rest == margin || rest == 0 || rest == spacing;
        double fit = rest == margin ? 0 : fits ? -0.2 : isGutter(length - rest, length, length - 1) ? -0.5 : -0.8;
        double halved = spacing == 0 && size >= SMALLEST_BLOCK ? evidenceAtMiddles(size, margin, count) : 0;
        return seams / Math.sqrt(Math.max(1, count - 1))
                - 0.7 * Math.max(0, halved)
                + fit
                + (spacing > 0 && count > 2 && fits && seams > 0 ? 0.2 : 0);
    }

    /** Seams through the middles show that the supposed tiles are blocks of smaller ones. */
    private double evidenceAtMiddles(int size, int margin, int count) {
        return IntStream.range(0, count)
                        .mapToDouble(tile -> strength[margin + tile * size + size / 2] - usualStrength)
                        .sum()
                / Math.sqrt(count);
    }

    /** Whether the lines hold no art of their own: each is plain and of the colour of line {@code like}, or is padding. */
    private boolean isGutter(int from, int to, int like) {
        for (int line = from; line < to; line++) {

            boolean blank = plain[line] && difference(colour[line], colour[like]) == 0;
            if (!blank && !isPadding(line)) {
                return false;
            }
        }
        return true;
    }

    private boolean isPadding(int line) {
        int first = line;
        int last = line;
        while (first > 0 && change[first] == 0 && last - first <= MOST_PADDING) {
            first--;
        }
        while (last + 1 < length && change[last + 1] == 0 && last - first <= MOST_PADDING) {
            last++;
        }
        return last > first && last - first <= MOST_PADDING;
    }

    private double strongestIn(int first, int last) {
        double strongest = -1;
        for (int line = first; line <= last; line++) {
            strongest = Math.max(strongest, strength[line]);
        }
        return strongest;
    }

    private double prominence(double[] values, int line) {
        int first = Math.max(1, line - NEAR);
        int end = Math.min(length, line + NEAR + 1);
        double around = (Arrays.stream(values, first, end).sum() - values[line]) / Math.max(1, end - first - 1);
        return (values[line] - around) / (values[line] + around + 1);
    }

    /** From 0 to 1. */
    private static double difference(int one, int other) {
        if (one >>> 24 == 0 && other >>> 24 == 0) {
            return 0;
        }
        int sum = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            sum += Math.abs((one >>> shift & 0xFF) - (other >>> shift & 0xFF));
        }
        return Math.min(sum, STARK) / (double) STARK;
    }
}
