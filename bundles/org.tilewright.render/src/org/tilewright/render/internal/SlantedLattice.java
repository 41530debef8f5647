package org.tilewright.render.internal;

import java.util.List;
import java.util.function.Consumer;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/** Orthogonal, isometric and oblique maps, whose cells are parallelograms in straight rows and columns. */
final class SlantedLattice implements Lattice {
    private final Grid grid;
    private final boolean isometric;

    /** The first vertex of cell 0,0, and the steps from a vertex to that of the next column and of the next row. */
    private final PixelPoint origin;

    private final PixelPoint across;
    private final PixelPoint down;

    /** From a cell's first vertex to its box. */
    private final PixelPoint toCorner;

    SlantedLattice(Grid grid) {
        this.grid = grid;
        isometric = grid.orientation() == Orientation.ISOMETRIC;
        double width = grid.tileWidth();
        double height = grid.tileHeight();
        if (isometric) {
            origin = new PixelPoint(Math.floor(grid.height() * width / 2), 0);
            across = new PixelPoint(width / 2, height / 2);
            down = new PixelPoint(-width / 2, height / 2);
            toCorner = new PixelPoint(-width / 2, 0);
        } else {
            // A skew that flattens the cells to a line leaves nothing to draw or pick, so it is ignored.
            boolean skewed =
                    grid.orientation() == Orientation.OBLIQUE && (double) grid.skewX() * grid.skewY() != width * height;
            origin = new PixelPoint(0, 0);
            across = new PixelPoint(width, skewed ? grid.skewY() : 0);
            down = new PixelPoint(skewed ? grid.skewX() : 0, height);
            toCorner = new PixelPoint(down.x(), 0);
        }
    }

    @Override
    public int boxHeight() {
        return grid.tileHeight();
    }

    @Override
    public PixelPoint cornerOf(int column, int row) {
        return vertex(column, row).plus(toCorner.x(), toCorner.y());
    }

    @Override
    public PixelRect cornersOf(TileRect cells) {
        return PixelRect.around(vertices(cells.x(), cells.y(), cells.right() - 1, cells.bottom() - 1))
                .moved(toCorner.x(), toCorner.y());
    }

    @Override
    public List<PixelPoint> outlineOf(TileRect cells) {
        return vertices(cells.x(), cells.y(), cells.right(), cells.bottom());
    }

    @Override
    public PixelPoint pointOf(double x, double y) {
        if (isometric) {
            return vertex(x / grid.tileHeight(), y / grid.tileHeight());
        }
        return new PixelPoint(x + y * down.x() / down.y(), y + x * across.y() / across.x());
    }

    @Override
    public TilePoint cellAt(double x, double y) {
        PixelPoint cell = inCells(new PixelPoint(x, y));
        return new TilePoint(Lattice.withinReach(Math.floor(cell.x())), Lattice.withinReach(Math.floor(cell.y())));
    }

    @Override
    public TileRect cellsWithCornerIn(PixelRect corners) {
        List<PixelPoint> vertices = corners.moved(-toCorner.x(), -toCorner.y()).vertices();
        return Lattice.strictlyInside(
                PixelRect.around(vertices.stream().map(this::inCells).toList()));
    }

    @Override
    public void forEachRun(TileRect cells, PixelRect corners, Consumer<CellRun> visitor) {
        if (isometric) {
            forEachDiagonal(cells, corners.moved(-origin.x() - toCorner.x(), 0), visitor);
            return;
        }
        boolean rightward = grid.renderOrder().isRightward();
        for (int i = 0; i < cells.height(); i++) {
            int row = grid.renderOrder().isDownward() ? cells.y() + i : cells.bottom() - 1 - i;
            visitor.accept(
                    new CellRun(rightward ? cells.x() : cells.right() - 1, row, rightward ? 1 : -1, 0, cells.width()));
        }
    }

    /** The cells of one line on the screen have the same sum of column and row. */
    private void forEachDiagonal(TileRect cells, PixelRect corners, Consumer<CellRun> visitor) {
        int firstSum = (int) Math.max(cells.x() + cells.y(), Math.floor(corners.top() / across.y()));
        int lastSum = (int) Math.min(cells.right() + cells.bottom() - 2, Math.ceil(corners.bottom() / across.y()));
        for (int sum = firstSum; sum <= lastSum; sum++) {
            int first = (int) Math.max(
                    Math.max(cells.x(), sum - cells.bottom() + 1), Math.floor((sum + corners.left() / across.x()) / 2));
            int last = (int) Math.min(
                    Math.min(cells.right() - 1, sum - cells.y()), Math.ceil((sum + corners.right() / across.x()) / 2));
            visitor.accept(new CellRun(first, sum - first, 1, -1, last - first + 1));
        }
    }

    private List<PixelPoint> vertices(int left, int top, int right, int bottom) {
        return List.of(vertex(left, top), vertex(right, top), vertex(right, bottom), vertex(left, bottom));
    }

    private PixelPoint vertex(double column, double row) {
        return origin.plus(column * across.x() + row * down.x(), column * across.y() + row * down.y());
    }

    private PixelPoint inCells(PixelPoint place) {
        double x = place.x() - origin.x();
        double y = place.y() - origin.y();
        double area = across.x() * down.y() - across.y() * down.x();
        return new PixelPoint((x * down.y() - y * down.x()) / area, (y * across.x() - x * across.y()) / area);
    }
}
