package org.tilewright.tools.internal.objects;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/** Measures polygons and polylines. */
final class Outlines {
    private Outlines() {}

    /** By the even-odd rule, as they are filled. */
    static boolean enclose(List<PixelPoint> points, PixelPoint place) {
        boolean inside = false;
        for (int i = 0; i < points.size(); i++) {
            PixelPoint from = points.get(i);
            PixelPoint to = points.get((i + 1) % points.size());
            inside ^= (from.y() < place.y()) != (to.y() < place.y())
                    && place.x() < from.x() + (place.y() - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
        }
        return inside;
    }

    static double distance(List<PixelPoint> points, boolean closed, PixelPoint place) {
        double nearest = place.minus(points.get(0)).length();
        for (int i = 0; i < sidesOf(points, closed); i++) {
            PixelPoint side = points.get((i + 1) % points.size()).minus(points.get(i));
            PixelPoint step = place.minus(points.get(i));
            double share = side.length() == 0
                    ? 0
                    : (step.x() * side.x() + step.y() * side.y()) / (side.length() * side.length());
            nearest = Math.min(
                    nearest,
                    step.minus(side.times(Math.max(0, Math.min(1, share)))).length());
        }
        return nearest;
    }

    /** Whether a part of the line lies in the area. An area that is all inside a shape does not touch it. */
    static boolean touch(List<PixelPoint> points, boolean closed, PixelRect area) {
        return IntStream.range(0, Math.max(1, sidesOf(points, closed)))
                .anyMatch(i -> crosses(points.get(i), points.get((i + 1) % points.size()), area));
    }

    static int sidesOf(List<?> points, boolean closed) {
        return closed ? points.size() : points.size() - 1;
    }

    /** Their boxes overlap, and the area's corners are not all on one side of the line. */
    private static boolean crosses(PixelPoint from, PixelPoint to, PixelRect area) {
        DoubleSummaryStatistics sides = area.vertices().stream()
                .mapToDouble(corner ->
                        (to.x() - from.x()) * (corner.y() - from.y()) - (to.y() - from.y()) * (corner.x() - from.x()))
                .summaryStatistics();
        return PixelRect.around(List.of(from, to)).intersects(area) && sides.getMin() <= 0 && sides.getMax() >= 0;
    }
}
