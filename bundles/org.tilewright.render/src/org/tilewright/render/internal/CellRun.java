package org.tilewright.render.internal;

import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;

/** Cells that lie evenly spaced on a line, in drawing order: the first, the step to the next, and how many. */
public record CellRun(int column, int row, int columnStep, int rowStep, int count) {
    public boolean crosses(TileRect cells) {
        int first = Math.max(
                entry(column, columnStep, cells.x(), cells.right()), entry(row, rowStep, cells.y(), cells.bottom()));
        return first < count && cells.contains(column + first * columnStep, row + first * rowStep);
    }

    /** Gives each cell that is not empty. */
    public void forEach(CellGrid cells, Projection projection, Visitor visitor) {
        int side = cells.chunkSize();
        int shift = Integer.numberOfTrailingZeros(side);
        PixelPoint first = projection.lattice().cornerOf(column, row);
        PixelPoint step = projection
                .lattice()
                .cornerOf(column + columnStep, row + rowStep)
                .minus(first);
        for (int i = 0; i < count; ) {
            int x = column + i * columnStep;
            int y = row + i * rowStep;
            Chunk chunk = cells.chunk(x >> shift, y >> shift);
            int end = Math.min(count, i + Math.min(stepsLeft(x, columnStep, side), stepsLeft(y, rowStep, side)));
            int index = (y & (side - 1)) << shift | (x & (side - 1));
            for (i = chunk.isEmpty() ? end : i; i < end; i++, index += rowStep * side + columnStep) {
                long cell = chunk.get(index);
                if (cell != Cell.EMPTY) {
                    visitor.visit(
                            cell,
                            first.x() + i * step.x() + projection.offsetX(),
                            first.y() + i * step.y() + projection.offsetY());
                }
            }
        }
    }

    /** How many steps it takes to reach a span of one axis, if it is reached at all. */
    private static int entry(int place, int step, int start, int end) {
        int distance = step > 0 ? start - place : place - (end - 1);
        return step == 0 || distance <= 0 ? 0 : (distance - 1) / Math.abs(step) + 1;
    }

    /** How many cells of a run, from this one on, lie in this chunk as far as one axis goes. */
    private static int stepsLeft(int place, int step, int side) {
        int within = place & (side - 1);
        return step == 0 ? side : (step > 0 ? side - 1 - within : within) / Math.abs(step) + 1;
    }

    /** Receives a cell, and the top left of its box in the map's pixels. */
    public interface Visitor {
        void visit(long cell, double x, double y);
    }
}
