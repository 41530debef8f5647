package org.tilewright.render;

/** A rectangle in a map's own pixels, by its edges. */
public record PixelRect(double left, double top, double right, double bottom) {
    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public PixelRect union(PixelRect other) {
        return new PixelRect(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public boolean intersects(PixelRect other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
}
