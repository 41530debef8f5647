package org.tilewright.render;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.internal.CellRun;
import org.tilewright.render.internal.Lattice;

/** Converts between the cells of one layer and the map's pixels, in any orientation. */
public final class Projection {
    private final Grid grid;
    private final Lattice lattice;
    private final double offsetX;
    private final double offsetY;

    public Projection(Grid grid, double offsetX, double offsetY) {
        this.grid = grid;
        this.offsetX = offsetX;
        this.offsetY = offsetY;
        lattice = Lattice.of(grid);
    }

    /** {@code layer} must have its groups' offsets applied. */
    public static Projection of(Grid grid, LayerInfo layer) {
        return new Projection(grid, layer.offsetX(), layer.offsetY());
    }

    public Grid grid() {
        return grid;
    }

    public double offsetX() {
        return offsetX;
    }

    public double offsetY() {
        return offsetY;
    }

    /** Whether every other row or column is shifted, so that a rectangle of cells has no straight edges. */
    public boolean isStaggered() {
        return grid.isStaggered();
    }

    /** The top left of the cell's box, which has the map's tile size. */
    public PixelPoint cornerOf(int column, int row) {
        return lattice.cornerOf(column, row).plus(offsetX, offsetY);
    }

    /** Clockwise. Several staggered cells have just the box around them. */
    public List<PixelPoint> outlineOf(TileRect cells) {
        return lattice.outlineOf(cells).stream()
                .map(point -> point.plus(offsetX, offsetY))
                .toList();
    }

    public PixelRect pixelsOf(TileRect cells) {
        return PixelRect.around(outlineOf(cells));
    }

    public TilePoint cellAt(double x, double y) {
        return lattice.cellAt(x - offsetX, y - offsetY);
    }

    /** A rectangle that holds the cells which overlap {@code area}. */
    public TileRect cellsIn(PixelRect area) {
        PixelPoint corner = lattice.cornerOf(0, 0);
        return cellsReaching(
                area,
                PixelRect.around(lattice.outlineOf(new TileRect(0, 0, 1, 1))).moved(-corner.x(), -corner.y()));
    }

    /** A rectangle that holds the cells for which {@code reach}, from their corner, overlaps {@code area}. Not API. */
    public TileRect cellsReaching(PixelRect area, PixelRect reach) {
        return lattice.cellsWithCornerIn(cornersReaching(area, reach));
    }

    /** The opposite of {@link #cellsReaching}. Not API. */
    public PixelRect reachOf(TileRect cells, PixelRect reach) {
        return lattice.cornersOf(cells).widenedBy(reach).moved(offsetX, offsetY);
    }

    /** In drawing order, at least those of {@code cells} that reach into {@code area}. Not API. */
    public List<CellRun> runsOf(TileRect cells, PixelRect area, PixelRect reach) {
        List<CellRun> runs = new ArrayList<>();
        lattice.forEachRun(cells, cornersReaching(area, reach), runs::add);
        runs.removeIf(run -> run.count() <= 0);
        return runs;
    }

    /** Not API. */
    public Lattice lattice() {
        return lattice;
    }

    private PixelRect cornersReaching(PixelRect area, PixelRect reach) {
        return area.widenedBy(new PixelRect(-reach.right(), -reach.bottom(), -reach.left(), -reach.top()))
                .moved(-offsetX, -offsetY);
    }
}
