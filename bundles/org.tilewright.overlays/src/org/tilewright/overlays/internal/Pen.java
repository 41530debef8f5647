package org.tilewright.overlays.internal;

import java.util.List;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Lines;

/** Draws lines between places in the map, each on a dark edge so that it shows on any art. Colours are straight ARGB. */
final class Pen {
    private static final int EDGE = 0xB0_000000;
    private static final double ARROW_POINTS = 10;
    private static final double ARROW_DEGREES = 24;

    private final Quads quads;
    private final Camera camera;
    private final int unit;

    /** {@code unit} is the device pixels in a point. */
    Pen(Quads quads, Camera camera, int unit) {
        this.quads = quads;
        this.camera = camera;
        this.unit = unit;
    }

    /** A line of one place is a small diamond around it. */
    void line(List<PixelPoint> places, boolean closed, int points, int colour) {
        List<PixelPoint> path = camera.screenOf(places);
        if (path.size() == 1) {
            PixelPoint centre = path.get(0);
            double radius = Math.max(7.0 * unit, 4 * camera.zoom());
            stroke(
                    List.of(List.of(
                            centre.plus(0, -radius),
                            centre.plus(radius, 0),
                            centre.plus(0, radius),
                            centre.plus(-radius, 0))),
                    true,
                    points,
                    colour);
        } else {
            stroke(List.of(path), closed, points, colour);
        }
    }

    void arrow(PixelPoint from, PixelPoint to, int points, int colour) {
        PixelPoint tip = camera.screenOf(to);
        PixelPoint back = camera.screenOf(from).minus(tip);
        if (back.length() > ARROW_POINTS * unit) {
            PixelPoint barb = back.times(ARROW_POINTS * unit / back.length()).plus(tip.x(), tip.y());
            stroke(
                    List.of(
                            List.of(camera.screenOf(from), tip),
                            List.of(barb.turned(ARROW_DEGREES, tip), tip, barb.turned(-ARROW_DEGREES, tip))),
                    false,
                    points,
                    colour);
        }
    }

    private void stroke(List<List<PixelPoint>> paths, boolean closed, int points, int colour) {
        paths.forEach(path -> linesOf((points + 2) * unit, EDGE).stroke(path, closed));
        paths.forEach(path -> linesOf(points * unit, colour).stroke(path, closed));
    }

    private Lines linesOf(int width, int colour) {
        return new Lines(
                camera.width(),
                camera.height(),
                (x, y, across, down) ->
                        quads.fill(x - width / 2, y - width / 2, across + width - 1, down + width - 1, colour));
    }
}
