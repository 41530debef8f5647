package org.tilewright.registry;

/** Room along each edge. */
public record Insets(double left, double top, double right, double bottom) {
    public static final Insets NONE = all(0);

    public static Insets all(double points) {
        return of(points, points);
    }

    public static Insets of(double leftAndRight, double topAndBottom) {
        return new Insets(leftAndRight, topAndBottom, leftAndRight, topAndBottom);
    }

    public double leading(Axis axis) {
        return axis.pick(left, top);
    }

    public double both(Axis axis) {
        return axis.pick(left + right, top + bottom);
    }
}
