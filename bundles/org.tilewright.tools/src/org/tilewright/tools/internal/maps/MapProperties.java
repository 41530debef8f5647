package org.tilewright.tools.internal.maps;

import org.tilewright.model.CellEncoding;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.MapInfo;
import org.tilewright.model.TileMap;

/**
 * What the Map Properties dialog changes.
 *
 * @param grid all but its size counts
 * @param background ARGB, or 0 for none
 */
public record MapProperties(
        Grid grid,
        int background,
        double parallaxOriginX,
        double parallaxOriginY,
        String className,
        CellEncoding encoding) {
    public static MapProperties of(TileMap map) {
        MapInfo info = map.info();
        return new MapProperties(
                map.grid(),
                info.background(),
                info.parallaxOriginX(),
                info.parallaxOriginY(),
                info.custom().className(),
                info.storage().encoding());
    }

    public TileMap applyTo(TileMap map) {
        MapInfo old = map.info();
        MapInfo info = new MapInfo(
                background,
                parallaxOriginX,
                parallaxOriginY,
                old.nextLayerId(),
                old.nextObjectId(),
                encoded(old.storage(), encoding),
                new CustomData(className, old.custom().properties()));
        return new TileMap(
                sized(grid, map.grid().width(), map.grid().height(), map.grid().infinite()),
                info,
                map.tilesets(),
                map.templates(),
                map.layers());
    }

    public static Grid sized(Grid grid, int width, int height, boolean infinite) {
        return new Grid(
                grid.orientation(),
                grid.renderOrder(),
                width,
                height,
                infinite,
                grid.tileWidth(),
                grid.tileHeight(),
                grid.stagger(),
                grid.skewX(),
                grid.skewY());
    }

    static MapInfo.Storage encoded(MapInfo.Storage storage, CellEncoding encoding) {
        return new MapInfo.Storage(
                encoding,
                storage.compressionLevel(),
                storage.chunkWidth(),
                storage.chunkHeight(),
                storage.export(),
                storage.repeatedIds());
    }
}
