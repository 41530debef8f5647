package org.tilewright.model.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.TilePoint;

/**
 * How a grid's cells lie to each other, whatever their size in pixels. Each cell has a place on two straight axes, on
 * which equal steps look equal everywhere; the columns and rows of a staggered map are no such axes.
 */
public final class CellSpace {
    private static final double HEX_PITCH = Math.sqrt(3) / 2;

    private final Grid grid;
    private final boolean hexagons;
    private final boolean columns;

    public CellSpace(Grid grid) {
        this.grid = grid;
        hexagons = grid.orientation() == Orientation.HEXAGONAL;
        columns = grid.stagger().columns();
    }

    public boolean hasHexagons() {
        return hexagons;
    }

    /** Diamonds have their axes down to the right and down to the left. A hexagon's second is 60° on from its first. */
    public Place placeOf(int x, int y) {
        if (!grid.isStaggered()) {
            return new Place(x, y);
        }
        int line = columns ? x : y;
        int along = (columns ? y : x) - drift(line);
        if (hexagons) {
            return columns ? new Place(line, along) : new Place(along, line);
        }
        return new Place(line + along, columns ? along : -along);
    }

    public TilePoint cellOf(int u, int v) {
        if (!grid.isStaggered()) {
            return new TilePoint(u, v);
        }
        if (columns) {
            int x = hexagons ? u : u - v;
            return new TilePoint(x, v + drift(x));
        }
        int y = hexagons ? v : u + v;
        return new TilePoint((hexagons ? u : -v) + drift(y), y);
    }

    /** The cells that share a side with this one. */
    public List<TilePoint> neighboursOf(int x, int y) {
        Place at = placeOf(x, y);
        List<TilePoint> neighbours = new ArrayList<>(6);
        for (int step = -1; step <= 1; step += 2) {
            neighbours.add(cellOf(at.u + step, at.v));
            neighbours.add(cellOf(at.u, at.v + step));
            if (hexagons) {
                neighbours.add(cellOf(at.u + step, at.v - step));
            }
        }
        return neighbours;
    }

    /** The cells after {@code from} on the straight way to {@code to}, at most {@code stride} apart; or just that one. */
    public List<TilePoint> way(TilePoint from, TilePoint to, int stride) {
        Place start = placeOf(from.x(), from.y());
        Place end = placeOf(to.x(), to.y());
        int u = end.u - start.u;
        int v = end.v - start.v;
        int length = Math.max(Math.max(Math.abs(u), Math.abs(v)), hexagons ? Math.abs(u + v) : 0);
        int steps = Math.max(1, (length + stride - 1) / stride);
        return IntStream.rangeClosed(1, steps)
                .mapToObj(step -> nearest(start, (double) u * step / steps, (double) v * step / steps))
                .toList();
    }

    /** The length of a step on the axes, where the centres of neighbours are 1 apart. */
    public double lengthOf(double u, double v) {
        return Math.sqrt(u * u + v * v + (hexagons ? u * v : 0));
    }

    /** From one column to the next, in the unit of {@link #lengthOf}. */
    public double columnPitch() {
        return pitch(columns);
    }

    public double rowPitch() {
        return pitch(!columns);
    }

    private double pitch(boolean acrossLines) {
        if (!grid.isStaggered()) {
            return 1;
        }
        if (hexagons) {
            return acrossLines ? HEX_PITCH : 1;
        }
        return Math.sqrt(acrossLines ? 0.5 : 2);
    }

    /** How far a straight way that starts in line 0 has got along this line, at half a cell a line. */
    private int drift(int line) {
        return (line + (grid.stagger().even() ? 1 : 0)) >> 1;
    }

    private TilePoint nearest(Place start, double u, double v) {
        long wholeU = Math.round(u);
        long wholeV = Math.round(v);
        double offU = u - wholeU;
        double offV = v - wholeV;
        // On hexagons the sum is a third axis, and the one of the three that was rounded most gives way.
        long excess = hexagons ? Math.round(offU + offV) : 0;
        if (Math.abs(offU + offV - excess) <= Math.max(Math.abs(offU), Math.abs(offV))) {
            wholeU += Math.abs(offU) > Math.abs(offV) ? excess : 0;
            wholeV += Math.abs(offU) > Math.abs(offV) ? 0 : excess;
        }
        return cellOf(start.u + (int) wholeU, start.v + (int) wholeV);
    }

    /** A cell's place on the two axes. */
    public record Place(int u, int v) {}
}
