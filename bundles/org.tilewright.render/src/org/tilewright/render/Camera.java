package org.tilewright.render;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.registry.Box;

/**
 * What a canvas shows. It moves by whole device pixels, so art does not shimmer while panning.
 *
 * @param zoom device pixels for each pixel of the map
 * @param left the canvas's left edge in the zoomed picture of the map
 * @param top its top edge
 * @param width in device pixels, as is the height
 */
public record Camera(double zoom, long left, long top, int width, int height) {
    /** Far enough outside any canvas, and small enough to add and subtract. */
    private static final int FAR_PIXELS = 1 << 29;

    public static Camera centredOn(double mapX, double mapY, double zoom, int width, int height) {
        return new Camera(
                zoom, Math.round(mapX * zoom) - width / 2, Math.round(mapY * zoom) - height / 2, width, height);
    }

    /** What {@link #centredOn} keeps: a corner of device pixels, so that odd sizes do not make the view creep. Not API. */
    public PixelPoint centre() {
        return new PixelPoint(mapX(Math.floorDiv(width, 2)), mapY(Math.floorDiv(height, 2)));
    }

    public int screenX(double mapX) {
        return near(Math.round(mapX * zoom) - left);
    }

    public int screenY(double mapY) {
        return near(Math.round(mapY * zoom) - top);
    }

    public double mapX(double screenX) {
        return (left + screenX) / zoom;
    }

    public double mapY(double screenY) {
        return (top + screenY) / zoom;
    }

    public PixelPoint screenOf(PixelPoint place) {
        return new PixelPoint(place.x() * zoom - left, place.y() * zoom - top);
    }

    public List<PixelPoint> screenOf(List<PixelPoint> places) {
        List<PixelPoint> points = new ArrayList<>(places.size());
        places.forEach(place -> points.add(screenOf(place)));
        return points;
    }

    public Box boxOf(PixelRect area) {
        return Box.between(screenX(area.left()), screenY(area.top()), screenX(area.right()), screenY(area.bottom()));
    }

    public PixelRect visibleArea() {
        return new PixelRect(mapX(0), mapY(0), mapX(width), mapY(height));
    }

    private static int near(long pixels) {
        return (int) Math.max(-FAR_PIXELS, Math.min(pixels, FAR_PIXELS));
    }
}
