package org.tilewright.tools.internal.objects;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tilewright.model.Grid;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.internal.maps.ObjectPlaces;

/** Where objects and their points may go. Places are those that objects have, before their layer's offset. */
public enum Snapping {
    /** The corners of cells, and on a staggered or hexagonal map their middles too. */
    GRID,
    PIXELS,
    /** Hundredths of a pixel. */
    FREE;

    /** Ctrl switches the grid on or off. */
    Snapping with(Set<Modifier> keys) {
        return !keys.contains(Modifier.CONTROL) ? this : this == GRID ? PIXELS : GRID;
    }

    PixelPoint placeNear(PixelPoint place, Grid grid) {
        if (this != GRID) {
            return rounded(place);
        }
        if (grid.isStaggered()) {
            Projection projection = new Projection(grid, 0, 0);
            TilePoint cell = projection.cellAt(place.x(), place.y());
            List<PixelPoint> corners = projection.outlineOf(new TileRect(cell.x(), cell.y(), 1, 1));
            return Stream.concat(
                            corners.stream(),
                            Stream.of(PixelRect.around(corners).centre()))
                    .min(Comparator.comparingDouble(point -> point.minus(place).length()))
                    .orElseThrow();
        }
        PixelPoint cell = ObjectPlaces.cellOf(grid);
        return new PixelPoint(cell.x() * Math.round(place.x() / cell.x()), cell.y() * Math.round(place.y() / cell.y()));
    }

    /** The move nearest to {@code step} for something at {@code from}. Off the grid, a place keeps its fraction. */
    PixelPoint stepNear(PixelPoint from, PixelPoint step, Grid grid) {
        if (this != GRID) {
            return rounded(step);
        }
        PixelPoint to = placeNear(from.plus(step.x(), step.y()), grid);
        return new PixelPoint(ObjectPlaces.sum(to.x(), -from.x()), ObjectPlaces.sum(to.y(), -from.y()));
    }

    private PixelPoint rounded(PixelPoint point) {
        double parts = this == FREE ? 100 : 1;
        return new PixelPoint(Math.round(point.x() * parts) / parts, Math.round(point.y() * parts) / parts);
    }
}
