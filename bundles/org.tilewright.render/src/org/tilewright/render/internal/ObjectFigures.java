package org.tilewright.render.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.Shape;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/** Places objects. {@code map} and {@code sprites} have the tilesets of the templates too. */
record ObjectFigures(
        TileMap map,
        Detaching detaching,
        Lattice lattice,
        Sprites sprites,
        Letterings letterings,
        Map<String, Integer> classColours) {
    /** Little art has it. */
    private static final int USUAL_COLOUR = 0xFF_FF8AE2;

    private static final int MARKER_RADIUS = 4;
    private static final int STEPS_IN_A_QUARTER = 12;

    /** {@code layerColour} is 0 for none. The colour of an object's class comes before it. */
    PlacedObject place(MapObject own, int layerColour) {
        MapObject object = detaching.detach(own);
        return object.tile() != Cell.EMPTY
                ? tile(own, object)
                : new PlacedObject(
                        own,
                        object,
                        anchorOf(object),
                        boxOf(object),
                        shape(
                                object,
                                classColours.getOrDefault(
                                        object.custom().className(), layerColour == 0 ? USUAL_COLOUR : layerColour)));
    }

    private static PixelRect boxOf(MapObject object) {
        List<PixelPoint> points = pointsOf(
                object.shape() instanceof Shape.Outline || object.shape().equals(Shape.Plain.POINT)
                        ? object.shape()
                        : Shape.Plain.RECTANGLE,
                object.pose().width(),
                object.pose().height());
        return points.isEmpty() ? new PixelRect(0, 0, 0, 0) : PixelRect.around(points);
    }

    private PlacedObject tile(MapObject stored, MapObject object) {
        MapObject.Pose pose = object.pose();
        PixelRect own = sprites.sizeOf(object.tile());
        double width = pose.width() == 0 ? own.width() : pose.width();
        double height = pose.height() == 0 ? own.height() : pose.height();
        PixelPoint anchor = anchorOf(object);
        PixelPoint share = ObjectAnchors.shareOf(map.grid(), map.tileset(Cell.slot(object.tile())));
        PixelRect box = sprites.boxOf(object.tile(), width, height)
                .moved(anchor.x() - share.x() * width, anchor.y() + (1 - share.y()) * height);
        return new PlacedObject(
                stored,
                object,
                anchor,
                box.moved(-anchor.x(), -anchor.y()),
                new Figure.Picture(
                        sprites.of(object.tile()), Placement.of(box, pose.rotation(), anchor), object.opacity()));
    }

    private Figure shape(MapObject object, int colour) {
        Figure.Outline outline = outline(object, colour);
        boolean hasRoom = object.pose().width() > 0 && object.pose().height() > 0;
        return object.shape() instanceof Shape.Text text
                        && hasRoom
                        && !text.text().isBlank()
                ? new Figure.Words(text, object.pose(), outline, letterings)
                : outline;
    }

    private Figure.Outline outline(MapObject object, int colour) {
        MapObject.Pose pose = object.pose();
        PixelPoint anchor = anchorOf(object);
        List<PixelPoint> own = pointsOf(object.shape(), pose.width(), pose.height());
        boolean marker = own.isEmpty();
        boolean upright = marker || object.shape() instanceof Shape.Text;
        List<PixelPoint> points = (marker ? markerPoints() : own)
                .stream()
                        .map(point -> upright
                                ? anchor.plus(point.x(), point.y())
                                : lattice.pointOf(pose.x() + point.x(), pose.y() + point.y()))
                        .map(point -> point.turned(pose.rotation(), anchor))
                        .toList();
        boolean closed = marker || !(object.shape() instanceof Shape.Outline outline) || outline.closed();
        return new Figure.Outline(points, closed, colour, object.opacity());
    }

    /** None for a point, or for anything else that has no extent. */
    private static List<PixelPoint> pointsOf(Shape shape, double width, double height) {
        if (shape instanceof Shape.Outline outline) {
            return outline.vertices().stream()
                    .map(vertex -> new PixelPoint(vertex.x(), vertex.y()))
                    .toList();
        }
        if (shape.equals(Shape.Plain.POINT) || (width == 0 && height == 0)) {
            return List.of();
        }
        if (shape.equals(Shape.Plain.ELLIPSE)) {
            return rounded(width, height, width / 2, height / 2);
        }
        double radius = Math.min(width, height) / 2;
        return shape.equals(Shape.Plain.CAPSULE)
                ? rounded(width, height, radius, radius)
                : new PixelRect(0, 0, width, height).vertices();
    }

    private static List<PixelPoint> rounded(double width, double height, double radiusX, double radiusY) {
        List<PixelPoint> points = new ArrayList<>();
        List<PixelPoint> centres = new PixelRect(radiusX, radiusY, width - radiusX, height - radiusY).vertices();
        for (int quarter = 0; quarter < centres.size(); quarter++) {
            for (int step = 0; step <= STEPS_IN_A_QUARTER; step++) {
                double angle = Math.PI / 2 * (quarter + (double) step / STEPS_IN_A_QUARTER);
                points.add(centres.get(quarter).plus(-radiusX * Math.cos(angle), -radiusY * Math.sin(angle)));
            }
        }
        return points;
    }

    private static List<PixelPoint> markerPoints() {
        return List.of(
                new PixelPoint(0, -MARKER_RADIUS),
                new PixelPoint(MARKER_RADIUS, 0),
                new PixelPoint(0, MARKER_RADIUS),
                new PixelPoint(-MARKER_RADIUS, 0));
    }

    private PixelPoint anchorOf(MapObject object) {
        return lattice.pointOf(object.pose().x(), object.pose().y());
    }
}
