package org.tilewright.tools.internal.painting;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.Grid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Bitplane;
import org.tilewright.model.internal.CellSpace;

/** The regions that the shape tools draw. */
final class Figures {
    private static final long MAX_CELLS = 1L << 30;

    /** A cell at the end of an ellipse's row counts if the curve leaves no more than this of it outside. */
    private static final double SLACK = 0.35;

    private Figures() {}

    /** The box that a drag spans: as high as it is wide if {@code even}, and around its start if {@code centred}. */
    static TileRect box(Grid grid, TilePoint from, TilePoint to, boolean even, boolean centred) {
        CellSpace space = new CellSpace(grid);
        int across = to.x() - from.x();
        int down = to.y() - from.y();
        if (even) {
            double side = Math.max(Math.abs(across) * space.columnPitch(), Math.abs(down) * space.rowPitch());
            across = (int) Math.round(side / space.columnPitch()) * (across < 0 ? -1 : 1);
            down = (int) Math.round(side / space.rowPitch()) * (down < 0 ? -1 : 1);
        }
        return TileRect.spanning(
                from.x() - (centred ? across : 0), from.y() - (centred ? down : 0), from.x() + across, from.y() + down);
    }

    /** The box of the circle around one cell that passes through the other. */
    static TileRect circleBox(Grid grid, TilePoint centre, TilePoint rim) {
        CellSpace space = new CellSpace(grid);
        CellSpace.Place from = space.placeOf(centre.x(), centre.y());
        CellSpace.Place to = space.placeOf(rim.x(), rim.y());
        double radius = space.lengthOf(to.u() - from.u(), to.v() - from.v());
        TilePoint corner = new TilePoint(
                centre.x() + (int) Math.round(radius / space.columnPitch()),
                centre.y() + (int) Math.round(radius / space.rowPitch()));
        return box(grid, centre, corner, false, true);
    }

    static Region rectangle(Grid grid, TileRect box) {
        return Region.of(nearMap(grid, box));
    }

    static Region ellipse(Grid grid, TileRect box) {
        TileRect near = nearMap(grid, box);
        Bitplane cells = new Bitplane();
        for (int y = near.y(); y < near.bottom(); y++) {
            int twiceFromMiddle = Math.abs(2 * (y - box.y()) + 1 - box.height());
            double width = Math.sqrt(1 - Math.pow((double) twiceFromMiddle / box.height(), 2)) * box.width();
            int inset = twiceFromMiddle <= 1
                    ? 0
                    : Math.min((int) Math.ceil((box.width() - width) / 2 - SLACK), (box.width() - 1) / 2);
            cells.add(new TileRect(box.x() + inset, y, box.width() - 2 * inset, 1).intersection(near));
        }
        return Region.of(cells);
    }

    /** The cells of a figure that have a side on its outside. */
    static List<TilePoint> rimOf(Grid grid, Region figure, Progress progress) {
        TilePoint origin = new TilePoint(0, 0);
        Region inner = figure;
        for (TilePoint next : new CellSpace(grid).neighboursOf(0, 0)) {
            progress.report(0);
            inner = inner.intersection(figure.moved(Shift.between(grid, origin, next)));
        }
        List<TilePoint> rim = new ArrayList<>();
        figure.minus(inner).forEachCell((x, y) -> rim.add(new TilePoint(x, y)));
        return rim;
    }

    /** The cut lies so far outside the map that no brush reaches back from it. */
    private static TileRect nearMap(Grid grid, TileRect box) {
        TileRect map = grid.area();
        int margin = 2 * Brush.MAX_SIZE;
        TileRect near = box.intersection(
                new TileRect(map.x() - margin, map.y() - margin, map.width() + 2 * margin, map.height() + 2 * margin));
        if (near.cellCount() > MAX_CELLS) {
            throw new IllegalArgumentException("An area of " + box.width() + "x" + box.height() + " is too large");
        }
        return near;
    }
}
