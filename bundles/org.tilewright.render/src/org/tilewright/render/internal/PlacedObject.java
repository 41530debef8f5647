package org.tilewright.render.internal;

import java.util.List;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.MapObject;
import org.tilewright.model.Shape;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/** An object with its place on the screen, before its layer's offset. */
public final class PlacedObject {
    final Figure figure;
    private final MapObject own;
    private final MapObject shown;
    private final PixelPoint anchor;
    private final PixelRect box;

    PlacedObject(MapObject own, MapObject shown, PixelPoint anchor, PixelRect box, Figure figure) {
        this.own = own;
        this.shown = shown;
        this.anchor = anchor;
        this.box = box;
        this.figure = figure;
    }

    /** As the map has it. */
    public MapObject own() {
        return own;
    }

    /** With its template's values. */
    public MapObject shown() {
        return shown;
    }

    /** Where its x and y are, about which it turns. */
    public PixelPoint anchor() {
        return anchor;
    }

    /** What it covers, along its own {@link #axesOn axes}. A point covers nothing. */
    public PixelRect box() {
        return box;
    }

    public PixelRect bounds() {
        return figure.bounds();
    }

    /** From its anchor, and turned as it is. Tiles and text stay upright on a slanted grid. */
    public Axes axesOn(Grid grid) {
        return (isUpright() ? Axes.UPRIGHT : Axes.ofObjectsOn(grid))
                .from(anchor)
                .turned(shown.pose().rotation());
    }

    public boolean isUpright() {
        return shown.tile() != Cell.EMPTY || shown.shape() instanceof Shape.Text;
    }

    /** Whether it is a point, or anything else that has no extent. */
    public boolean isMarker() {
        return box.width() == 0 && box.height() == 0;
    }

    public List<PixelPoint> outline() {
        if (figure instanceof Figure.Picture picture) {
            return picture.place().corners();
        }
        return (figure instanceof Figure.Words words ? words.box() : (Figure.Outline) figure).points();
    }

    /** Only a polyline is not. */
    public boolean isClosed() {
        return !(figure instanceof Figure.Outline outline) || outline.closed();
    }

    boolean looksLike(PlacedObject other) {
        return equals(other)
                || (shown.visible() == other.shown.visible()
                        && anchor.equals(other.anchor)
                        && figure.equals(other.figure));
    }
}
