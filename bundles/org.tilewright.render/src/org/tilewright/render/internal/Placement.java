package org.tilewright.render.internal;

import java.util.List;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/**
 * Where the corners of a picture go, in the map's pixels.
 *
 * @param repeatsX whether the picture repeats without end in both directions along its width
 */
record Placement(PixelPoint topLeft, PixelPoint topRight, PixelPoint bottomLeft, boolean repeatsX, boolean repeatsY) {
    /** The box, turned clockwise about {@code centre}. */
    static Placement of(PixelRect box, double degrees, PixelPoint centre) {
        List<PixelPoint> corners = box.vertices().stream()
                .map(corner -> corner.turned(degrees, centre))
                .toList();
        return new Placement(corners.get(0), corners.get(1), corners.get(3), false, false);
    }

    /** Only for a picture that is not turned. */
    Placement repeating(boolean alongX, boolean alongY) {
        return new Placement(topLeft, topRight, bottomLeft, alongX, alongY);
    }

    Placement moved(double right, double down) {
        return new Placement(
                topLeft.plus(right, down),
                topRight.plus(right, down),
                bottomLeft.plus(right, down),
                repeatsX,
                repeatsY);
    }

    PixelPoint across() {
        return topRight.minus(topLeft);
    }

    PixelPoint down() {
        return bottomLeft.minus(topLeft);
    }

    /** Clockwise. */
    List<PixelPoint> corners() {
        return List.of(topLeft, topRight, topRight.plus(down().x(), down().y()), bottomLeft);
    }

    PixelRect bounds() {
        PixelRect once = PixelRect.around(corners());
        PixelRect all = PixelRect.EVERYWHERE;
        return new PixelRect(
                (repeatsX ? all : once).left(),
                (repeatsY ? all : once).top(),
                (repeatsX ? all : once).right(),
                (repeatsY ? all : once).bottom());
    }
}
