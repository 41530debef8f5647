package org.tilewright.registry;

/** A direction. Widths are settled before heights, so a height may depend on a width but never the reverse. */
public enum Axis {
    X,
    Y;

    /** The one of two values that belongs to this axis. */
    public <T> T of(T x, T y) {
        return this == X ? x : y;
    }

    /** The one of two numbers that belongs to this axis. */
    public double pick(double x, double y) {
        return this == X ? x : y;
    }
}
