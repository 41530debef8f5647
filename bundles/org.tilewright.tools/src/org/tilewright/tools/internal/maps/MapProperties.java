package org.tilewright.tools.internal.maps;

import org.tilewright.model.CellEncoding;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.MapInfo;
import org.tilewright.model.Orientation;
import org.tilewright.model.RenderOrder;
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

    public MapProperties withBackground(int argb) {
        return new MapProperties(grid, argb, parallaxOriginX, parallaxOriginY, className, encoding);
    }

    public MapProperties withParallaxOrigin(double x, double y) {
        return new MapProperties(grid, background, x, y, className, encoding);
    }

    public MapProperties withEncoding(CellEncoding other) {
        return new MapProperties(grid, background, parallaxOriginX, parallaxOriginY, className, other);
    }

    public MapProperties withOrientation(Orientation orientation) {
        Grid.Stagger old = grid.stagger();
        Grid.Stagger stagger = orientation == Orientation.HEXAGONAL
                ? new Grid.Stagger(old.columns(), old.even(), hexSideFor(grid))
                : old;
        return shaped(
                orientation,
                grid.renderOrder(),
                grid.tileWidth(),
                grid.tileHeight(),
                stagger,
                grid.skewX(),
                grid.skewY());
    }

    public MapProperties withRenderOrder(RenderOrder order) {
        return shaped(
                grid.orientation(),
                order,
                grid.tileWidth(),
                grid.tileHeight(),
                grid.stagger(),
                grid.skewX(),
                grid.skewY());
    }

    public MapProperties withTileSize(int width, int height) {
        return shaped(
                grid.orientation(), grid.renderOrder(), width, height, grid.stagger(), grid.skewX(), grid.skewY());
    }

    public MapProperties withStagger(Grid.Stagger stagger) {
        return shaped(
                grid.orientation(),
                grid.renderOrder(),
                grid.tileWidth(),
                grid.tileHeight(),
                stagger,
                grid.skewX(),
                grid.skewY());
    }

    public MapProperties withSkew(int x, int y) {
        return shaped(
                grid.orientation(), grid.renderOrder(), grid.tileWidth(), grid.tileHeight(), grid.stagger(), x, y);
    }

    /** The side that its hexagons have, or would start with. */
    private static int hexSideFor(Grid grid) {
        return grid.orientation() == Orientation.HEXAGONAL
                ? grid.stagger().hexSide()
                : Math.min(grid.tileWidth(), grid.tileHeight()) / 2;
    }

    /** {@code wanted}, without a skew that it no longer uses. An impossible hexagon is an {@link IllegalArgumentException}. */
    private static Grid reshaped(Grid old, Grid wanted) {
        Orientation chosen = wanted.orientation();
        Grid.Stagger stagger = wanted.stagger();
        if (chosen == Orientation.HEXAGONAL
                && !stagger.equals(old.stagger())
                && stagger.hexSide() > (stagger.columns() ? wanted.tileWidth() : wanted.tileHeight())) {
            throw new IllegalArgumentException("The hexagon's side cannot be longer than its tile");
        }
        return chosen == Orientation.OBLIQUE || chosen == old.orientation()
                ? wanted
                : new Grid(
                        chosen,
                        wanted.renderOrder(),
                        wanted.width(),
                        wanted.height(),
                        wanted.infinite(),
                        wanted.tileWidth(),
                        wanted.tileHeight(),
                        stagger,
                        0,
                        0);
    }

    public static String nameOf(CellEncoding encoding) {
        return switch (encoding) {
            case XML -> "XML elements";
            case CSV -> "CSV";
            case BASE64 -> "Base64";
            case ZLIB -> "Base64, zlib";
            case GZIP -> "Base64, gzip";
            case ZSTD -> "Base64, Zstandard";
        };
    }

    private MapProperties shaped(
            Orientation orientation,
            RenderOrder order,
            int tileWidth,
            int tileHeight,
            Grid.Stagger stagger,
            int skewX,
            int skewY) {
        Grid wanted = new Grid(
                orientation,
                order,
                grid.width(),
                grid.height(),
                grid.infinite(),
                tileWidth,
                tileHeight,
                stagger,
                skewX,
                skewY);
        return new MapProperties(
                reshaped(grid, wanted), background, parallaxOriginX, parallaxOriginY, className, encoding);
    }
}
