package org.tilewright.render.internal;

import java.util.List;
import java.util.function.Consumer;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/** Staggered and hexagonal maps, in which every other row or column is shifted. A diamond is a hexagon with no side. */
final class StaggeredLattice implements Lattice {
    private final Grid.Stagger stagger;

    /** From a box's edge to where the flat side starts and ends, on each axis. Odd tile sizes lose a pixel. */
    private final int sideLeft;

    private final int sideTop;
    private final int sideRight;
    private final int sideBottom;
    private final int width;
    private final int height;
    private final int columnStep;
    private final int rowStep;

    StaggeredLattice(Grid grid) {
        stagger = grid.stagger();
        int side = grid.orientation() == Orientation.STAGGERED ? 0 : Math.max(0, stagger.hexSide());
        int sideX = stagger.columns() ? side : 0;
        int sideY = stagger.columns() ? 0 : side;
        sideLeft = (grid.tileWidth() - sideX) / 2;
        sideTop = (grid.tileHeight() - sideY) / 2;
        sideRight = Math.max(1, sideLeft + sideX);
        sideBottom = Math.max(1, sideTop + sideY);
        width = sideRight + sideLeft;
        height = sideBottom + sideTop;
        columnStep = stagger.columns() ? sideRight : width;
        rowStep = stagger.columns() ? height : sideBottom;
    }

    @Override
    public int boxHeight() {
        return height;
    }

    @Override
    public PixelPoint cornerOf(int column, int row) {
        return new PixelPoint(
                (double) column * columnStep + (!stagger.columns() && isShifted(row) ? sideRight : 0),
                (double) row * rowStep + (stagger.columns() && isShifted(column) ? sideBottom : 0));
    }

    @Override
    public PixelRect cornersOf(TileRect cells) {
        int right = cells.right() - 1;
        int bottom = cells.bottom() - 1;
        // The neighbour of a corner cell may be shifted past it.
        return PixelRect.around(List.of(
                cornerOf(cells.x(), cells.y()),
                cornerOf(Math.min(cells.x() + 1, right), cells.y()),
                cornerOf(cells.x(), Math.min(cells.y() + 1, bottom)),
                cornerOf(right, bottom),
                cornerOf(Math.max(right - 1, cells.x()), bottom),
                cornerOf(right, Math.max(bottom - 1, cells.y()))));
    }

    @Override
    public List<PixelPoint> outlineOf(TileRect cells) {
        if (cells.cellCount() != 1) {
            return cornersOf(cells)
                    .widenedBy(new PixelRect(0, 0, width, height))
                    .vertices();
        }
        PixelPoint corner = cornerOf(cells.x(), cells.y());
        return List.of(
                corner.plus(0, sideBottom),
                corner.plus(0, sideTop),
                corner.plus(sideLeft, 0),
                corner.plus(sideRight, 0),
                corner.plus(width, sideTop),
                corner.plus(width, sideBottom),
                corner.plus(sideRight, height),
                corner.plus(sideLeft, height));
    }

    @Override
    public PixelPoint pointOf(double x, double y) {
        return new PixelPoint(x, y);
    }

    @Override
    public TilePoint cellAt(double x, double y) {
        int column = Lattice.withinReach(Math.floor(x / columnStep));
        int row = Lattice.withinReach(Math.floor(y / rowStep));
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int candidate = 0; candidate < 4; candidate++) {
            double distance = distance(column - (candidate & 1), row - (candidate >> 1), x, y);
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        return new TilePoint(column - (nearest & 1), row - (nearest >> 1));
    }

    @Override
    public TileRect cellsWithCornerIn(PixelRect corners) {
        return Lattice.strictlyInside(new PixelRect(
                (corners.left() - (stagger.columns() ? 0 : sideRight)) / columnStep,
                (corners.top() - (stagger.columns() ? sideBottom : 0)) / rowStep,
                corners.right() / columnStep,
                corners.bottom() / rowStep));
    }

    @Override
    public void forEachRun(TileRect cells, PixelRect corners, Consumer<CellRun> visitor) {
        for (int row = cells.y(); row < cells.bottom(); row++) {
            if (stagger.columns()) {
                int raised = isShifted(cells.x()) ? 1 : 0;
                visitor.accept(new CellRun(cells.x() + raised, row, 2, 0, (cells.width() - raised + 1) / 2));
                visitor.accept(new CellRun(cells.x() + 1 - raised, row, 2, 0, (cells.width() + raised) / 2));
            } else {
                visitor.accept(new CellRun(cells.x(), row, 1, 0, cells.width()));
            }
        }
    }

    /** From the cell's centre, as a share of the way to its outline. So the nearest cell is the one that holds the place. */
    private double distance(int column, int row, double x, double y) {
        PixelPoint corner = cornerOf(column, row);
        double across = Math.abs(2 * (x - corner.x()) / width - 1);
        double down = Math.abs(2 * (y - corner.y()) / height - 1);
        return stagger.columns()
                ? Math.max(down, across + down * 2 * sideLeft / width)
                : Math.max(across, down + across * 2 * sideTop / height);
    }

    private boolean isShifted(int index) {
        return ((index & 1) == 0) == stagger.even();
    }
}
