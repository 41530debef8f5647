package org.tilewright.rules.internal.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.WangSet;
import org.tilewright.model.internal.CellSpace;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;

/**
 * The sides and corners that cells share. A point counts halves of cells along the map's straight axes, so a cell's
 * centre has even numbers. Hexagons count as the diamonds of a staggered map, as in Tiled.
 */
final class Points {
    final Grid grid;

    private final CellSpace space;

    Points(Grid map) {
        grid = map.isStaggered()
                ? new Grid(
                        Orientation.STAGGERED,
                        map.renderOrder(),
                        map.width(),
                        map.height(),
                        map.infinite(),
                        map.tileWidth(),
                        map.tileHeight(),
                        map.stagger(),
                        0,
                        0)
                : map;
        space = new CellSpace(grid);
    }

    static boolean hasDiamonds(Grid grid) {
        return grid.isStaggered() || grid.orientation() == Orientation.ISOMETRIC;
    }

    TilePoint pointOf(TilePoint cell, int position) {
        CellSpace.Place place = space.placeOf(cell.x(), cell.y());
        TilePoint step = WangLabel.STEPS.get(position);
        return new TilePoint(2 * place.u() + step.x(), 2 * place.v() + step.y());
    }

    TilePoint neighbourOf(TilePoint cell, int position) {
        CellSpace.Place place = space.placeOf(cell.x(), cell.y());
        TilePoint step = WangLabel.STEPS.get(position);
        return space.cellOf(place.u() + step.x(), place.v() + step.y());
    }

    /** The two or four cells that meet at a point, each with the position that the point has in it. */
    List<Touch> touching(TilePoint point) {
        List<Touch> cells = new ArrayList<>(4);
        for (int v = point.y() >> 1; v <= (point.y() + 1) >> 1; v++) {
            for (int u = point.x() >> 1; u <= (point.x() + 1) >> 1; u++) {
                cells.add(new Touch(
                        space.cellOf(u, v),
                        WangLabel.STEPS.indexOf(new TilePoint(point.x() - 2 * u, point.y() - 2 * v))));
            }
        }
        return cells;
    }

    /** The cells that touch a region and are not in it. */
    Region around(Region region) {
        TilePoint origin = new TilePoint(0, 0);
        return IntStream.range(0, WangSet.POSITIONS)
                .mapToObj(position -> region.moved(Shift.between(grid, origin, neighbourOf(origin, position)))
                        .minus(region))
                .reduce(Region.EMPTY, Region::union);
    }

    /** Where a pixel is in a cell, from -1 to 1 along each axis. */
    PixelPoint placeIn(TilePoint cell, PixelPoint pixel, Projection projection) {
        PixelPoint centre = centreOf(cell, projection);
        PixelPoint u = centreOf(neighbourOf(cell, 2), projection).minus(centre);
        PixelPoint v = centreOf(neighbourOf(cell, 4), projection).minus(centre);
        PixelPoint step = pixel.minus(centre);
        double halfArea = (u.x() * v.y() - u.y() * v.x()) / 2;
        return new PixelPoint(
                (step.x() * v.y() - step.y() * v.x()) / halfArea, (step.y() * u.x() - step.x() * u.y()) / halfArea);
    }

    private static PixelPoint centreOf(TilePoint cell, Projection projection) {
        return projection.pixelsOf(new TileRect(cell.x(), cell.y(), 1, 1)).centre();
    }

    record Touch(TilePoint cell, int position) {}
}
