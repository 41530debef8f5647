package org.tilewright.tools.internal.objects;

import java.util.List;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Axes;
import org.tilewright.render.internal.PlacedObject;

/**
 * An object where it is on the screen, in the map's pixels.
 *
 * @param offset of its layer, parallax included
 */
public record Seen(PlacedObject object, LayerInfo layer, PixelPoint offset) {
    public int id() {
        return object.own().id();
    }

    public MapObject shown() {
        return object.shown();
    }

    public PixelPoint anchor() {
        return object.anchor().plus(offset.x(), offset.y());
    }

    /** The anchor alone, for a point. */
    public List<PixelPoint> outline() {
        return object.isMarker()
                ? List.of(anchor())
                : object.outline().stream()
                        .map(point -> point.plus(offset.x(), offset.y()))
                        .toList();
    }

    public PixelRect bounds() {
        return object.isMarker() ? PixelRect.around(outline()) : object.bounds().moved(offset.x(), offset.y());
    }

    Axes axesOn(Grid grid) {
        return object.axesOn(grid).from(anchor());
    }

    /** Whether the place is inside it, or within {@code reach} of its outline. */
    boolean isAt(PixelPoint place, double reach) {
        List<PixelPoint> points = object.outline();
        PixelPoint own = place.minus(offset);
        return (object.isClosed() && Outlines.enclose(points, own))
                || Outlines.distance(points, object.isClosed(), own) <= reach;
    }

    boolean touches(PixelRect area) {
        return Outlines.touch(outline(), object.isClosed(), area);
    }
}
