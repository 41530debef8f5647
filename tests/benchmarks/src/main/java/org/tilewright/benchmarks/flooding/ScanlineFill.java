package org.tilewright.benchmarks.flooding;

import java.util.Arrays;

/** The textbook flood fill: it fills a run of a row at once, and stacks one seed for each run above and below. */
final class ScanlineFill {
    private final int[] cells;
    private final int target;
    private int[] seeds = new int[64];
    private int seedCount;

    private ScanlineFill(int[] cells, int target) {
        this.cells = cells;
        this.target = target;
    }

    /** {@code cells} are rows of {@code width}. */
    static void fill(int[] cells, int width, int x, int y, int value) {
        int start = y * width + x;
        if (cells[start] != value) {
            new ScanlineFill(cells, cells[start]).spread(start, width, value);
        }
    }

    private void spread(int start, int width, int value) {
        push(start);
        while (seedCount > 0) {
            int seed = seeds[--seedCount];
            if (cells[seed] == target) {
                int row = seed - seed % width;
                int from = startOfRun(seed, row);
                int to = endOfRun(seed, row + width);
                Arrays.fill(cells, from, to, value);
                if (row > 0) {
                    seedRuns(from - width, to - width);
                }
                if (row + width < cells.length) {
                    seedRuns(from + width, to + width);
                }
            }
        }
    }

    private void seedRuns(int from, int to) {
        for (int run = nextRun(from, to); run < to; run = nextRun(endOfRun(run, to), to)) {
            push(run);
        }
    }

    private int startOfRun(int inside, int limit) {
        int index = inside;
        while (index >= limit && cells[index] == target) {
            index--;
        }
        return index + 1;
    }

    private int endOfRun(int inside, int limit) {
        int index = inside;
        while (index < limit && cells[index] == target) {
            index++;
        }
        return index;
    }

    private int nextRun(int from, int limit) {
        int index = from;
        while (index < limit && cells[index] != target) {
            index++;
        }
        return index;
    }

    private void push(int seed) {
        if (seedCount == seeds.length) {
            seeds = Arrays.copyOf(seeds, 2 * seedCount);
        }
        seeds[seedCount++] = seed;
    }
}
