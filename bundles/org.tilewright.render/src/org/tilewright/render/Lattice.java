package org.tilewright.render;

import java.util.List;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Where the cells of one orientation lie, before any layer's offset. Each cell has a box of the map's tile size. */
sealed interface Lattice permits SlantedLattice, StaggeredLattice {
    static Lattice of(Grid grid) {
        boolean staggered = grid.orientation() == Orientation.STAGGERED || grid.orientation() == Orientation.HEXAGONAL;
        return staggered ? new StaggeredLattice(grid) : new SlantedLattice(grid);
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
    void forEachRun(TileRect cells, PixelRect corners, RunVisitor visitor);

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

    /** Receives cells that lie evenly spaced on a line: the first, the step to the next, and how many. */
    interface RunVisitor {
        void visit(int column, int row, int columnStep, int rowStep, int count);
    }
}
