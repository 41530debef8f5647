package org.tilewright.tools.internal.objects;

import java.util.function.UnaryOperator;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.Orientation;
import org.tilewright.model.Shape;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Axes;

/** What moving, scaling, turning and mirroring on the screen make of an object. Values that change get three decimals at most. */
record Reshaping(Sight sight) {
    private static final double PARTS = 1000;

    MapObject anchoredAt(Seen seen, PixelPoint anchor) {
        MapObject.Pose pose = seen.shown().pose();
        PixelPoint place = sight.placesOf(seen.offset()).ownOf(anchor);
        return seen.shown().withPose(pose.at(tidy(pose.x(), place.x()), tidy(pose.y(), place.y())));
    }

    /** Along {@code axes}, which must be the object's own unless both factors are equal. {@code pivot} is along them too. */
    MapObject scaled(Seen seen, Axes axes, PixelPoint pivot, double across, double down) {
        PixelPoint step = axes.ownOf(seen.anchor()).minus(pivot);
        MapObject moved = anchoredAt(seen, axes.pointOf(pivot.plus(step.x() * across, step.y() * down)));
        if (moved.shape() instanceof Shape.Outline outline) {
            return moved.withShape(mapped(outline, point -> new PixelPoint(point.x() * across, point.y() * down)));
        }
        MapObject.Pose pose = moved.pose();
        PixelRect box = seen.object().box();
        double width = pose.width() == 0 ? box.width() : pose.width();
        double height = pose.height() == 0 ? box.height() : pose.height();
        return seen.object().isMarker()
                ? moved
                : moved.withPose(pose.sized(tidy(width, width * across), tidy(height, height * down)));
    }

    MapObject turned(Seen seen, PixelPoint centre, double degrees) {
        MapObject moved = anchoredAt(seen, seen.anchor().turned(degrees, centre));
        return seen.object().isMarker()
                ? moved
                : withRotation(moved, moved.pose().rotation() + degrees);
    }

    /** Across the upright line through {@code centre}, or else the level one. Text moves, but stays readable. */
    MapObject mirrored(Seen seen, PixelPoint centre, boolean sideways) {
        MapObject object = seen.shown();
        boolean swaps = !seen.object().isUpright() && sight.grid().orientation() == Orientation.ISOMETRIC;
        UnaryOperator<PixelPoint> ownMirror = point ->
                swaps ? new PixelPoint(point.y(), point.x()).times(sideways ? 1 : -1) : mirror(point, sideways);
        Axes axes = seen.axesOn(sight.grid());
        PixelPoint middle = seen.object().box().centre();
        PixelPoint nextMiddle = object.shape() instanceof Shape.Outline
                ? ownMirror.apply(middle)
                : swaps ? new PixelPoint(middle.y(), middle.x()) : middle;
        PixelPoint target = mirror(axes.pointOf(middle).minus(centre), sideways).plus(centre.x(), centre.y());
        PixelPoint arm =
                axes.turned(-2 * object.pose().rotation()).pointOf(nextMiddle).minus(seen.anchor());

        MapObject moved =
                withRotation(anchoredAt(seen, target.minus(arm)), -object.pose().rotation());
        if (object.tile() != Cell.EMPTY) {
            return moved.withTile(object.tile() ^ (sideways ? Cell.FLIP_HORIZONTAL : Cell.FLIP_VERTICAL));
        }
        if (object.shape() instanceof Shape.Outline outline) {
            return moved.withShape(mapped(outline, ownMirror));
        }
        return swaps
                ? moved.withPose(
                        moved.pose().sized(object.pose().height(), object.pose().width()))
                : moved;
    }

    /** {@code old} itself if the change is only one of rounding. */
    static double tidy(double old, double next) {
        return Math.abs(next - old) < 0.5 / PARTS ? old : Math.round(next * PARTS) / PARTS;
    }

    private static PixelPoint mirror(PixelPoint point, boolean sideways) {
        return sideways ? new PixelPoint(-point.x(), point.y()) : new PixelPoint(point.x(), -point.y());
    }

    private static MapObject withRotation(MapObject object, double degrees) {
        double old = object.pose().rotation();
        return object.withPose(object.pose()
                .turnedTo(tidy(old, degrees == old ? old : 180 - ((180 - degrees) % 360 + 360) % 360)));
    }

    private static Shape mapped(Shape.Outline outline, UnaryOperator<PixelPoint> change) {
        return new Shape.Outline(
                outline.vertices().stream()
                        .map(vertex -> {
                            PixelPoint next = change.apply(new PixelPoint(vertex.x(), vertex.y()));
                            return new Shape.Vertex(tidy(vertex.x(), next.x()), tidy(vertex.y(), next.y()));
                        })
                        .toList(),
                outline.closed());
    }
}
