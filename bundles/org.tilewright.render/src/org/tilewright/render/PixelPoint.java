package org.tilewright.render;

/** A place in a map's own pixels. */
public record PixelPoint(double x, double y) {
    public PixelPoint plus(double right, double down) {
        return new PixelPoint(x + right, y + down);
    }

    /** Not API. */
    public PixelPoint minus(PixelPoint other) {
        return new PixelPoint(x - other.x, y - other.y);
    }

    public PixelPoint times(double factor) {
        return new PixelPoint(x * factor, y * factor);
    }

    /** Not API. */
    public double length() {
        return Math.hypot(x, y);
    }

    /** Clockwise about {@code centre}. Not API. */
    public PixelPoint turned(double degrees, PixelPoint centre) {
        if (degrees == 0) {
            return this;
        }
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return centre.plus((x - centre.x) * cos - (y - centre.y) * sin, (x - centre.x) * sin + (y - centre.y) * cos);
    }
}
