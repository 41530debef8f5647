package org.tilewright.render;

import java.util.List;

/** A rectangle in a map's own pixels, by its edges. */
public record PixelRect(double left, double top, double right, double bottom) {
    /** Beyond every cell, and small enough to calculate with. Not API. */
    public static final PixelRect EVERYWHERE = new PixelRect(-0x1p50, -0x1p50, 0x1p50, 0x1p50);

    /** The smallest that holds the points, of which there must be one. */
    public static PixelRect around(List<PixelPoint> points) {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = -left;
        double bottom = -left;
        for (int i = 0; i < points.size(); i++) {
            PixelPoint point = points.get(i);
            left = Math.min(left, point.x());
            top = Math.min(top, point.y());
            right = Math.max(right, point.x());
            bottom = Math.max(bottom, point.y());
        }
        return new PixelRect(left, top, right, bottom);
    }

    /** Clockwise from the top left. */
    public List<PixelPoint> vertices() {
        return List.of(
                new PixelPoint(left, top),
                new PixelPoint(right, top),
                new PixelPoint(right, bottom),
                new PixelPoint(left, bottom));
    }

    public PixelRect moved(double across, double down) {
        return new PixelRect(left + across, top + down, right + across, bottom + down);
    }

    /** What {@code box} covers while its origin moves all over this. Not API. */
    public PixelRect widenedBy(PixelRect box) {
        return new PixelRect(left + box.left, top + box.top, right + box.right, bottom + box.bottom);
    }

    public PixelRect grownBy(double margin) {
        return new PixelRect(left - margin, top - margin, right + margin, bottom + margin);
    }

    /** Not API. */
    public PixelPoint centre() {
        return new PixelPoint(left + width() / 2, top + height() / 2);
    }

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
