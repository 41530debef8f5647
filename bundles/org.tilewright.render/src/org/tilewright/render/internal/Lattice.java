package org.tilewright.render.internal;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import org.tilewright.model.Grid;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/** Where the cells of one orientation lie, before any layer's offset. Each cell has a box of the map's tile size. */
public sealed interface Lattice permits SlantedLattice, StaggeredLattice {
    static Lattice of(Grid grid) {
        return grid.isStaggered() ? new StaggeredLattice(grid) : new SlantedLattice(grid);
    }

    int boxHeight();

    /** The top left of a cell's box. */
    PixelPoint cornerOf(int column, int row);

    /** Around the corners of the cells' boxes. */
    PixelRect cornersOf(TileRect cells);

    /** Clockwise. Several staggered cells have just the box around them. */
    List<PixelPoint> outlineOf(TileRect cells);

    /** Where a place in an object layer is drawn. */
    PixelPoint pointOf(double x, double y);

    TilePoint cellAt(double x, double y);

    /** A rectangle of cells that holds all whose corner lies strictly inside {@code corners}. */
    TileRect cellsWithCornerIn(PixelRect corners);

    /** Gives, in drawing order, at least those of {@code cells} whose corner lies in {@code corners}. */
    void forEachRun(TileRect cells, PixelRect corners, Consumer<CellRun> visitor);

    /** The pixels that one cell takes up. */
    default double cellArea() {
        PixelPoint across = stepTo(2, 0);
        PixelPoint down = stepTo(0, 2);
        return Math.abs(across.x() * down.y() - across.y() * down.x()) / 4;
    }

    /** The greatest length that every step between two cells is a multiple of, along both axes. It may be half a pixel. */
    default double pitch() {
        BigInteger halves = BigInteger.ZERO;
        for (PixelPoint step : List.of(stepTo(1, 0), stepTo(0, 1), stepTo(2, 0), stepTo(0, 2))) {
            halves = halves.gcd(BigInteger.valueOf((long) (2 * step.x())))
                    .gcd(BigInteger.valueOf((long) (2 * step.y())));
        }
        return halves.doubleValue() / 2;
    }

    private PixelPoint stepTo(int column, int row) {
        return cornerOf(column, row).minus(cornerOf(0, 0));
    }

    static int withinReach(double cells) {
        return (int) Math.max(-TileRect.REACH, Math.min(cells, TileRect.REACH));
    }

    /** The cells whose numbers lie strictly between the edges. */
    static TileRect strictlyInside(PixelRect edges) {
        int left = withinReach(Math.floor(edges.left()) + 1);
        int top = withinReach(Math.floor(edges.top()) + 1);
        return new TileRect(
                left,
                top,
                Math.max(0, withinReach(Math.ceil(edges.right())) - left),
                Math.max(0, withinReach(Math.ceil(edges.bottom())) - top));
    }
}
