package org.tilewright.rules.internal.live;

import java.util.Arrays;
import org.tilewright.model.Cell;
import org.tilewright.model.Rule;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.RuleMarks;

/**
 * The values in and around one square of the map, with a bit for each cell, so that a condition is tried on a whole row
 * at once. Columns and rows count from {@link #MARGIN} cells before the square. One thread at a time.
 */
final class Window {
    static final int SIDE = 32;
    static final int MARGIN = 16;
    static final int SPAN = Long.SIZE;

    private static final int REMEMBERED = 256;

    int left;
    int top;

    private final Program program;
    private final TileMap map;
    private final TileLayer values;
    private final int seen;
    private final long[] cells;
    /** Beyond the map's edge, the nearest cell goes on. */
    private final long[][] byKind;

    private final long[] inside = new long[SPAN];
    private final long[][] byTest;
    private final boolean[] known;
    private final long[] lastCells = new long[REMEMBERED];
    private final int[] lastKinds = new int[REMEMBERED];

    Window(Program program, TileMap map, TileLayer values) {
        this.program = program;
        this.map = map;
        this.values = values;
        seen = program.radius + program.reach;
        cells = new long[(SIDE + 2 * seen) * (SIDE + 2 * seen)];
        byKind = new long[program.kinds.size() + 1][SPAN];
        byTest = new long[program.tests.size()][SPAN];
        known = new boolean[byTest.length];
    }

    /** The square must touch the layer. */
    void moveTo(int squareLeft, int squareTop) {
        left = squareLeft - MARGIN;
        top = squareTop - MARGIN;
        Arrays.fill(known, false);
        Arrays.fill(inside, 0);
        for (long[] rows : byKind) {
            Arrays.fill(rows, 0);
        }
        TileRect read = new TileRect(squareLeft - seen, squareTop - seen, SIDE + 2 * seen, SIDE + 2 * seen)
                .intersection(values.area());
        values.cells().read(read, cells);
        int first = read.x() - left;
        int last = first + read.width() - 1;
        for (int y = 0; y < read.height(); y++) {
            int row = read.y() - top + y;
            int start = y * read.width();
            inside[row] = -1L >>> -read.width() << first;
            int from = 0;
            while (from < read.width()) {
                int to = from + 1;
                while (to < read.width() && cells[start + to] == cells[start + from]) {
                    to++;
                }
                byKind[kindOf(cells[start + from])][row] |= -1L >>> (from - to) << (first + from);
                from = to;
            }
            byKind[kindOf(cells[start])][row] |= (1L << first) - 1;
            byKind[kindOf(cells[start + read.width() - 1])][row] |= -2L << last;
        }
        for (long[] rows : byKind) {
            Arrays.fill(rows, 0, read.y() - top, rows[read.y() - top]);
            Arrays.fill(rows, read.bottom() - top, SPAN, rows[read.bottom() - top - 1]);
        }
    }

    /** The cells of a row that are in the map. */
    long inside(int row) {
        return inside[row];
    }

    /** Those of the cells in a row at which all of a step's conditions hold. */
    long matches(Program.Step step, int row, long among) {
        long holding = among;
        int[] checks = step.checks;
        for (int i = 0; i < checks.length && holding != 0; i += 3) {
            holding &= Long.rotateRight(rowsOf(checks[i])[row + checks[i + 2]], checks[i + 1]);
        }
        return holding != 0 && map.grid().infinite() ? holding & nearValues(row, step.radius) : holding;
    }

    /** An infinite map's open ground has no end, so rules keep to where their pattern's square has a value. */
    private long nearValues(int row, int radius) {
        long filled = 0;
        for (int y = row - radius; y <= row + radius; y++) {
            filled |= ~byKind[0][y];
        }
        for (int step = 0; step < radius; step++) {
            filled |= filled << 1 | filled >>> 1;
        }
        return filled;
    }

    private long[] rowsOf(int index) {
        if (!known[index]) {
            known[index] = true;
            fill(byTest[index], program.tests.get(index));
        }
        return byTest[index];
    }

    private void fill(long[] rows, Program.Test test) {
        Arrays.fill(rows, 0);
        for (int kind = 0; kind < byKind.length; kind++) {
            if (test.condition().holdsFor(kind < program.kinds.size() ? program.kinds.get(kind) : -1)) {
                for (int row = 0; row < SPAN; row++) {
                    rows[row] |= byKind[kind][row];
                }
            }
        }
        if (test.outside() != Rule.Shape.NEAREST) {
            boolean holdsOutside =
                    test.outside() != Rule.Shape.FAILS && test.condition().holdsFor(test.outside());
            for (int row = 0; row < SPAN; row++) {
                rows[row] = holdsOutside ? rows[row] | ~inside[row] : rows[row] & inside[row];
            }
        }
    }

    private int kindOf(long cell) {
        int at = Cell.hash(cell) & (REMEMBERED - 1);
        if (lastCells[at] != cell) {
            int kind = program.kinds.indexOf(RuleMarks.valueOf(map, cell));
            lastCells[at] = cell;
            lastKinds[at] = kind < 0 ? program.kinds.size() : kind;
        }
        return lastKinds[at];
    }
}
