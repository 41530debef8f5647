package org.tilewright.render;

import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Converts between the cells of one layer of an orthogonal map and the map's pixels. */
public record Projection(Grid grid, double offsetX, double offsetY) {
    /** {@code layer} must have its groups' offsets applied. */
    public static Projection of(Grid grid, LayerInfo layer) {
        return new Projection(grid, layer.offsetX(), layer.offsetY());
    }

    public double left(int column) {
        return (double) column * grid.tileWidth() + offsetX;
    }

    public double top(int row) {
        return (double) row * grid.tileHeight() + offsetY;
    }

    public PixelRect pixelsOf(TileRect cells) {
        return new PixelRect(left(cells.x()), top(cells.y()), left(cells.right()), top(cells.bottom()));
    }

    public TilePoint cellAt(double x, double y) {
        return new TilePoint(
                withinReach(Math.floor((x - offsetX) / grid.tileWidth())),
                withinReach(Math.floor((y - offsetY) / grid.tileHeight())));
    }

    /** The cells whose boxes overlap {@code area}. */
    public TileRect cellsIn(PixelRect area) {
        TilePoint first = cellAt(area.left(), area.top());
        int right = withinReach(Math.ceil((area.right() - offsetX) / grid.tileWidth()));
        int bottom = withinReach(Math.ceil((area.bottom() - offsetY) / grid.tileHeight()));
        return new TileRect(first.x(), first.y(), right - first.x(), bottom - first.y());
    }

    private static int withinReach(double cells) {
        return (int) Math.max(-TileRect.REACH, Math.min(cells, TileRect.REACH));
    }
}
