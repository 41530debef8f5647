package org.tilewright.render.internal;

import java.util.Arrays;
import java.util.List;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/** Turns lines and polygons into whole pixels, within a window from 0,0. A pixel does not depend on the window. */
public record Lines(int width, int height, Filler filler) {
    /** Lines of one pixel through the points. */
    public void stroke(List<PixelPoint> points, boolean closed) {
        for (int i = closed ? 0 : 1; i < points.size(); i++) {
            PixelPoint from = points.get(i == 0 ? points.size() - 1 : i - 1);
            PixelPoint to = points.get(i);
            if (Math.abs(to.x() - from.x()) >= Math.abs(to.y() - from.y())) {
                walk(from, to, width, height, (along, aside, count) -> filler.fill(along, aside, count, 1));
            } else {
                walk(
                        swapped(from),
                        swapped(to),
                        height,
                        width,
                        (along, aside, count) -> filler.fill(aside, along, 1, count));
            }
        }
    }

    /** The pixels whose centres are inside, by the even-odd rule. */
    public void fill(List<PixelPoint> polygon) {
        PixelRect bounds = PixelRect.around(polygon);
        if (isUprightRectangle(polygon)) {
            int left = pixelFrom(bounds.left(), width);
            int top = pixelFrom(bounds.top(), height);
            filler.fill(left, top, pixelFrom(bounds.right(), width) - left, pixelFrom(bounds.bottom(), height) - top);
            return;
        }
        double[] crossings = new double[polygon.size()];
        for (int y = pixelFrom(bounds.top(), height); y < pixelFrom(bounds.bottom(), height); y++) {
            int count = 0;
            PixelPoint from = polygon.get(polygon.size() - 1);
            for (int i = 0; i < polygon.size(); i++) {
                PixelPoint to = polygon.get(i);
                if ((from.y() < y + 0.5) != (to.y() < y + 0.5)) {
                    crossings[count++] = from.x() + (y + 0.5 - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
                }
                from = to;
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 1; i < count; i += 2) {
                int left = pixelFrom(crossings[i - 1], width);
                filler.fill(left, y, pixelFrom(crossings[i], width) - left, 1);
            }
        }
    }

    private static boolean isUprightRectangle(List<PixelPoint> corners) {
        return corners.size() == 4
                && corners.get(0).y() == corners.get(1).y()
                && corners.get(1).x() == corners.get(2).x()
                && corners.get(2).y() == corners.get(3).y()
                && corners.get(3).x() == corners.get(0).x();
    }

    /** For a line that is at least as wide as it is high. */
    private static void walk(PixelPoint from, PixelPoint to, int length, int breadth, Run run) {
        double slope = (to.y() - from.y()) / (to.x() - from.x());
        int end = pixelFrom(Math.max(from.x(), to.x()), length);
        for (int x = pixelFrom(Math.min(from.x(), to.x()), length); x < end; ) {
            int start = x++;
            double y = Math.floor(from.y() + (start + 0.5 - from.x()) * slope);
            while (x < end && Math.floor(from.y() + (x + 0.5 - from.x()) * slope) == y) {
                x++;
            }
            if (y >= 0 && y < breadth) {
                run.take(start, (int) y, x - start);
            }
        }
    }

    private static int pixelFrom(double edge, int most) {
        return (int) Math.max(0, Math.min(Math.floor(edge + 0.5), most));
    }

    private static PixelPoint swapped(PixelPoint point) {
        return new PixelPoint(point.y(), point.x());
    }

    /** Receives rectangles of pixels, which may be empty. */
    public interface Filler {
        void fill(int x, int y, int width, int height);
    }

    private interface Run {
        void take(int along, int aside, int count);
    }
}
