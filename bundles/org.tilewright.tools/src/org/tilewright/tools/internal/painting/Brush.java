package org.tilewright.tools.internal.painting;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.Grid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.Bitplane;
import org.tilewright.model.internal.CellSpace;

/**
 * How the painting tools apply the stamp.
 *
 * @param size across the brush, the eraser and lines, in cells
 * @param round whether they are round, and not of the cells' own shape
 * @param random whether each cell gets one of the stamp's tiles by chance
 * @param hollow whether rectangles and ellipses are outlines
 */
public record Brush(int size, boolean round, boolean random, boolean hollow) {
    public static final int MAX_SIZE = 64;
    public static final Brush USUAL = new Brush(1, false, false, false);

    /** Keeps the corners of a round brush of size 3 out. */
    private static final double RADIUS_TRIM = 0.1;

    public Brush {
        size = Math.max(1, Math.min(size, MAX_SIZE));
    }

    public Brush withSize(int newSize) {
        return new Brush(newSize, round, random, hollow);
    }

    public Brush withRound(boolean on) {
        return new Brush(size, on, random, hollow);
    }

    public Brush withRandom(boolean on) {
        return new Brush(size, round, on, hollow);
    }

    public Brush withHollow(boolean on) {
        return new Brush(size, round, random, on);
    }

    /** The cells that it covers with its centre on {@code cell}. */
    public Region at(Grid grid, TilePoint cell) {
        return along(grid, List.of(cell), Progress.IGNORED);
    }

    /** The cells that it covers with its centre on each of {@code cells}. */
    public Region along(Grid grid, List<TilePoint> cells, Progress progress) {
        CellSpace space = new CellSpace(grid);
        List<CellSpace.Place> tip = tip(space);
        Bitplane covered = new Bitplane();
        int done = 0;
        for (TilePoint cell : cells) {
            progress.report((double) done++ / cells.size());
            CellSpace.Place centre = space.placeOf(cell.x(), cell.y());
            for (CellSpace.Place step : tip) {
                TilePoint reached = space.cellOf(centre.u() + step.u(), centre.v() + step.v());
                covered.add(reached.x(), reached.y());
            }
        }
        return Region.of(covered);
    }

    private List<CellSpace.Place> tip(CellSpace space) {
        int low = -(size / 2);
        int high = low + size - 1;
        double middle = (low + high) / (space.hasHexagons() ? 3.0 : 2.0);
        List<CellSpace.Place> steps = new ArrayList<>();
        for (int v = -size; v <= size; v++) {
            for (int u = -size; u <= size; u++) {
                int third = space.hasHexagons() ? u + v : u;
                boolean covered = round
                        ? space.lengthOf(u - middle, v - middle) <= size / 2.0 - RADIUS_TRIM
                        : Math.min(Math.min(u, v), third) >= low && Math.max(Math.max(u, v), third) <= high;
                if (covered) {
                    steps.add(new CellSpace.Place(u, v));
                }
            }
        }
        return steps;
    }
}
