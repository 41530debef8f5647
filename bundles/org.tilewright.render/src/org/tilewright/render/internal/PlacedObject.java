package org.tilewright.render.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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
    /** Copies of what a pick asks for. Among very many objects, each reference that it follows is a wait for memory. */
    private final double[] corners;

    private final boolean closed;
    final boolean visible;
    final double anchorY;

    PlacedObject(MapObject own, MapObject shown, PixelPoint anchor, PixelRect box, Figure figure) {
        this.own = own;
        this.shown = shown;
        this.anchor = anchor;
        this.box = box;
        this.figure = figure;
        List<PixelPoint> points = figure instanceof Figure.Picture picture
                ? picture.place().corners()
                : (figure instanceof Figure.Words words ? words.box() : (Figure.Outline) figure).points();
        corners = new double[2 * points.size()];
        Arrays.setAll(
                corners,
                i -> i % 2 == 0 ? points.get(i / 2).x() : points.get(i / 2).y());
        closed = !(figure instanceof Figure.Outline outline) || outline.closed();
        visible = shown.visible();
        anchorY = anchor.y();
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
        return IntStream.range(0, corners.length / 2)
                .mapToObj(i -> new PixelPoint(corners[2 * i], corners[2 * i + 1]))
                .toList();
    }

    /** Only a polyline is not. */
    public boolean isClosed() {
        return closed;
    }

    boolean looksLike(PlacedObject other) {
        return equals(other)
                || (shown.visible() == other.shown.visible()
                        && anchor.equals(other.anchor)
                        && figure.equals(other.figure));
    }
}
