package org.tilewright.tools.internal.maps;

import java.util.List;
import org.tilewright.formats.internal.Limits;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.TileMap;

/** Refuses maps whose files could not be read again. */
public final class MapLimits {
    /** Cells along a side of a map. */
    public static final int SIDE = Limits.CELLS;
    /** Pixels along a side of a cell. */
    public static final int TILE_SIDE = Limits.PIXELS;
    /** It leaves room for the elements inside a layer. */
    private static final int GROUP_DEPTH = Limits.NESTING - 20;

    private MapLimits() {}

    /** Returns the map, or says in an {@link IllegalArgumentException} what is too large. */
    static TileMap checked(TileMap map) {
        Grid grid = map.grid();
        if (grid.width() > SIDE || grid.height() > SIDE) {
            throw new IllegalArgumentException(
                    "A map of " + grid.width() + "×" + grid.height() + " cells is too large: a side can have " + SIDE);
        }
        if (!grid.infinite()
                && map.tileLayers().stream()
                                .mapToLong(layer -> layer.area().cellCount())
                                .sum()
                        > Limits.ALL_CELLS) {
            throw new IllegalArgumentException(
                    "The layers of a finite map can have " + Limits.ALL_CELLS + " cells together");
        }
        if (depthOf(map.layers()) > GROUP_DEPTH) {
            throw new IllegalArgumentException("Groups can be nested " + GROUP_DEPTH + " deep");
        }
        return map;
    }

    private static int depthOf(List<Layer> layers) {
        return layers.stream()
                .mapToInt(layer -> layer instanceof GroupLayer group ? 1 + depthOf(group.layers()) : 0)
                .max()
                .orElse(0);
    }
}
