package org.tilewright.tools.internal.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.Shape;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Axes;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.internal.maps.ObjectPlaces;

/** A polygon or a polyline that is being clicked together. Nothing is in the map until it ends. */
public final class OutlineDrawing implements Gesture, Sketch.Source {
    private final EditSession session;
    /** As objects measure places. */
    private final List<PixelPoint> points = new ArrayList<>();

    private boolean ended;

    OutlineDrawing(EditSession session) {
        this.session = session;
        points.add(DrawingTool.placeOf(session));
    }

    public static Optional<OutlineDrawing> underWayIn(EditSession session) {
        return session.gesture().filter(OutlineDrawing.class::isInstance).map(OutlineDrawing.class::cast);
    }

    /** Makes a polyline of the points so far, if they are enough. */
    public void end() {
        end(false);
    }

    public void dropLastPoint() {
        points.remove(points.size() - 1);
        if (points.isEmpty()) {
            session.cancel();
        } else {
            session.easel().redraw();
        }
    }

    @Override
    public void drag(TilePoint cell) {}

    @Override
    public boolean followsPixels() {
        return true;
    }

    @Override
    public boolean awaitsClick() {
        return true;
    }

    /** A click on the first point closes it, and one on the last ends it. */
    @Override
    public void finish(boolean released) {
        if (!released) {
            return;
        }
        if (closes()) {
            end(true);
        } else if (isOn(points.get(points.size() - 1))) {
            end(false);
        } else {
            points.add(DrawingTool.placeOf(session));
        }
    }

    @Override
    public Optional<Gesture> sequel() {
        return ended ? Optional.empty() : Optional.of(this);
    }

    @Override
    public Preview preview(TilePoint cell) {
        return Preview.NONE;
    }

    @Override
    public Sketch sketch(EditSession unused, Sight sight) {
        Axes places = DrawingTool.placesOf(session);
        List<PixelPoint> line = Stream.concat(
                        points.stream(), Stream.of(closes() ? points.get(0) : DrawingTool.placeOf(session)))
                .map(places::pointOf)
                .toList();
        return new Sketch(
                List.of(new Sketch.Line(line, false, true)),
                IntStream.range(0, points.size())
                        .mapToObj(i -> new Sketch.Knob(line.get(i), Sketch.Kind.POINT, i == 0 && closes()))
                        .toList(),
                "");
    }

    private boolean closes() {
        return points.size() > 2 && isOn(points.get(0));
    }

    private boolean isOn(PixelPoint point) {
        return point.equals(DrawingTool.placeOf(session))
                || DrawingTool.placesOf(session)
                                .pointOf(point)
                                .minus(session.place())
                                .length()
                        <= session.easel().sight().pixelsIn(Handle.REACH);
    }

    private void end(boolean closed) {
        if (points.size() < 2) {
            return;
        }
        ended = true;
        PixelPoint first = points.get(0);
        List<Shape.Vertex> vertices = points.stream()
                .map(point -> new Shape.Vertex(
                        ObjectPlaces.sum(point.x(), -first.x()), ObjectPlaces.sum(point.y(), -first.y())))
                .toList();
        Plan plan = DrawingTool.planToAdd(
                session,
                closed ? "Polygon" : "Polyline",
                MapObject.of(
                        new MapObject.Pose(first.x(), first.y(), 0, 0, 0),
                        new Shape.Outline(vertices, closed),
                        Cell.EMPTY));
        session.run(plan.name(), plan.work());
    }
}
