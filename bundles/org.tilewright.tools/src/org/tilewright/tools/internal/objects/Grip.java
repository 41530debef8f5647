package org.tilewright.tools.internal.objects;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tilewright.model.Cell;
import org.tilewright.model.Shape;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Axes;

/**
 * A point of a selected polygon or polyline, or the middle of a side, where it is on the screen.
 *
 * @param corner for a middle, the point before it
 */
record Grip(Seen owner, Easel.Corner corner, boolean middle, PixelPoint place) {
    /** With more objects selected, their points would be a blur. */
    private static final int MOST_OBJECTS = 200;

    /** Points come after middles. A side that is short on the screen has no middle. */
    static List<Grip> allOf(Chosen chosen, Sight sight) {
        List<Grip> grips = new ArrayList<>();
        for (Seen seen : chosen.movable().size() > MOST_OBJECTS ? List.<Seen>of() : chosen.movable()) {
            if (seen.shown().shape() instanceof Shape.Outline outline
                    && seen.shown().tile() == Cell.EMPTY) {
                Axes axes = seen.axesOn(sight.grid());
                List<PixelPoint> points = outline.vertices().stream()
                        .map(vertex -> axes.pointOf(new PixelPoint(vertex.x(), vertex.y())))
                        .toList();
                for (int i = 0; i < Outlines.sidesOf(points, outline.closed()); i++) {
                    PixelPoint half = points.get((i + 1) % points.size())
                            .minus(points.get(i))
                            .times(0.5);
                    if (half.length() > sight.pixelsIn(2 * Handle.REACH)) {
                        grips.add(new Grip(
                                seen,
                                new Easel.Corner(seen.id(), i),
                                true,
                                points.get(i).plus(half.x(), half.y())));
                    }
                }
                for (int i = 0; i < points.size(); i++) {
                    grips.add(new Grip(seen, new Easel.Corner(seen.id(), i), false, points.get(i)));
                }
            }
        }
        return grips;
    }

    static Optional<Grip> at(PixelPoint place, List<Grip> grips, Sight sight) {
        return grips.stream()
                .min(Comparator.comparingDouble(grip -> grip.place.minus(place).length()))
                .filter(grip -> grip.place.minus(place).length() <= sight.pixelsIn(Handle.REACH));
    }
}
