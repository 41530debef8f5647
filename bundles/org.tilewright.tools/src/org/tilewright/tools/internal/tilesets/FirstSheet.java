package org.tilewright.tools.internal.tilesets;

import java.util.Optional;
import org.tilewright.model.Grid;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.tools.internal.maps.NewMap;

/** A new map that was left at the usual cell size takes that of its first sheet, since its maker has not chosen one. */
public final class FirstSheet {
    private FirstSheet() {}

    /** The map's grid, unless it says nothing about the size of the tiles that it is for. */
    public static Optional<Grid> hintOf(TileMap map) {
        return Optional.of(map.grid()).filter(grid -> !isUndecided(map));
    }

    /** The grid that the map gets with this tileset, if that is another. Tiles that are not square are seldom cells. */
    public static Optional<Grid> gridFor(TileMap map, Tileset tileset) {
        Grid grid = map.grid();
        return isUndecided(map)
                        && tileset.tiles() instanceof Tiles.Sheet sheet
                        && sheet.tileWidth() == sheet.tileHeight()
                        && sheet.tileWidth() != grid.tileWidth()
                ? Optional.of(new Grid(
                        grid.orientation(),
                        grid.renderOrder(),
                        grid.width(),
                        grid.height(),
                        grid.infinite(),
                        sheet.tileWidth(),
                        sheet.tileHeight(),
                        grid.stagger(),
                        grid.skewX(),
                        grid.skewY()))
                : Optional.empty();
    }

    static TileMap suitedTo(Tileset tileset, TileMap map) {
        return gridFor(map, tileset)
                .map(grid -> new TileMap(grid, map.info(), map.tilesets(), map.templates(), map.layers()))
                .orElse(map);
    }

    private static boolean isUndecided(TileMap map) {
        Grid usual = NewMap.USUAL.grid();
        return map.tilesets().isEmpty()
                && map.grid().orientation() == usual.orientation()
                && map.grid().tileWidth() == usual.tileWidth()
                && map.grid().tileHeight() == usual.tileHeight()
                && map.allLayers().stream().allMatch(TileLayer.class::isInstance);
    }
}
