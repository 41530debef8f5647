package org.tilewright.render.internal;

import org.jspecify.annotations.Nullable;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.render.PixelPoint;

/** Which point of a tile object its place is. */
public final class ObjectAnchors {
    private ObjectAnchors() {}

    /** How far across and down a tile object its anchor is. */
    public static PixelPoint shareOf(Grid grid, @Nullable Tileset tileset) {
        return switch (tileset == null
                ? TilesetInfo.Anchor.UNSPECIFIED
                : tileset.info().drawing().objectAnchor()) {
            case UNSPECIFIED -> new PixelPoint(grid.orientation() == Orientation.ISOMETRIC ? 0.5 : 0, 1);
            case TOPLEFT -> new PixelPoint(0, 0);
            case TOP -> new PixelPoint(0.5, 0);
            case TOPRIGHT -> new PixelPoint(1, 0);
            case LEFT -> new PixelPoint(0, 0.5);
            case CENTER -> new PixelPoint(0.5, 0.5);
            case RIGHT -> new PixelPoint(1, 0.5);
            case BOTTOMLEFT -> new PixelPoint(0, 1);
            case BOTTOM -> new PixelPoint(0.5, 1);
            case BOTTOMRIGHT -> new PixelPoint(1, 1);
        };
    }
}
