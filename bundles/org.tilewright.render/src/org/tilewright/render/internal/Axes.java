package org.tilewright.render.internal;

import org.tilewright.model.Grid;
import org.tilewright.render.PixelPoint;

/** An origin and two steps, in the map's pixels: what turns an object's own measures into places on the screen. */
public record Axes(PixelPoint origin, PixelPoint across, PixelPoint down) {
    /** Of the screen itself. */
    public static final Axes UPRIGHT = new Axes(new PixelPoint(0, 0), new PixelPoint(1, 0), new PixelPoint(0, 1));

    /** Those that objects are placed by. */
    public static Axes ofObjectsOn(Grid grid) {
        Lattice lattice = Lattice.of(grid);
        PixelPoint origin = lattice.pointOf(0, 0);
        double side = grid.tileHeight();
        return new Axes(
                origin,
                lattice.pointOf(side, 0).minus(origin).times(1 / side),
                lattice.pointOf(0, side).minus(origin).times(1 / side));
    }

    public Axes from(PixelPoint newOrigin) {
        return new Axes(newOrigin, across, down);
    }

    /** Clockwise about the origin. */
    public Axes turned(double degrees) {
        return new Axes(origin, across.turned(degrees, UPRIGHT.origin), down.turned(degrees, UPRIGHT.origin));
    }

    public PixelPoint pointOf(PixelPoint own) {
        return origin.plus(own.x() * across.x() + own.y() * down.x(), own.x() * across.y() + own.y() * down.y());
    }

    /** The opposite of {@link #pointOf}. */
    public PixelPoint ownOf(PixelPoint point) {
        return ownStepOf(point.minus(origin));
    }

    /** A move on the screen, along these axes. */
    public PixelPoint ownStepOf(PixelPoint step) {
        double area = across.x() * down.y() - across.y() * down.x();
        return new PixelPoint(
                (step.x() * down.y() - step.y() * down.x()) / area,
                (step.y() * across.x() - step.x() * across.y()) / area);
    }
}
