package org.tilewright.model;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tiles, and all that is said about them. Sizes are pixels.
 *
 * @param tiles follows from the rest: see {@link #of}
 * @param templates those that its collision shapes are instances of and that could be read, by absolute path
 * @param tileInfos by tile id, in the order in which they are shown
 */
public record Tileset(
        String name,
        int tileWidth,
        int tileHeight,
        TilesetInfo info,
        Map<Integer, TileInfo> tileInfos,
        List<WangSet> wangSets,
        Map<Path, Template> templates,
        Tiles tiles)
        implements Asset {
    public Tileset {
        tileInfos = Collections.unmodifiableMap(new LinkedHashMap<>(tileInfos));
        wangSets = List.copyOf(wangSets);
        templates = Map.copyOf(templates);
    }

    /** Cuts the sheet, or else collects the tiles' own images. */
    public static Tileset of(
            String name,
            int tileWidth,
            int tileHeight,
            TilesetInfo info,
            Map<Integer, TileInfo> tileInfos,
            List<WangSet> wangSets) {
        TilesetInfo.Sheet sheet = info.sheet();
        Tiles tiles = sheet == null ? collect(tileInfos) : cut(sheet, tileWidth, tileHeight);
        return new Tileset(name, tileWidth, tileHeight, info, tileInfos, wangSets, Map.of(), tiles);
    }

    /** Stands in for a tileset file that could not be read, so that cells which use it are kept. Not API. */
    public static Tileset missing(Path file) {
        return new Tileset(
                String.valueOf(file.getFileName()),
                1,
                1,
                TilesetInfo.USUAL,
                Map.of(),
                List.of(),
                Map.of(),
                new Tiles.Unknown());
    }

    /** Not API. */
    public Tileset withTemplates(Map<Path, Template> newTemplates) {
        return new Tileset(name, tileWidth, tileHeight, info, tileInfos, wangSets, newTemplates, tiles);
    }

    /** A copy with every collision shape changed. Not API. */
    public Tileset withEachShape(UnaryOperator<MapObject> change) {
        Map<Integer, TileInfo> changed = new LinkedHashMap<>(tileInfos);
        changed.replaceAll((id, tile) -> tile.collision() == null
                ? tile
                : tile.withCollision(tile.collision()
                        .withObjects(
                                tile.collision().objects().stream().map(change).toList())));
        return new Tileset(name, tileWidth, tileHeight, info, changed, wangSets, templates, tiles);
    }

    /** Null if the collision shape is no instance, or its template could not be read. */
    public @Nullable Template templateOf(MapObject shape) {
        return shape.instance() == null
                ? null
                : templates.get(shape.instance().template().path());
    }

    /** Whether this is a stand-in made by {@link #missing}. */
    public boolean isMissing() {
        return info.sheet() == null && tiles instanceof Tiles.Unknown;
    }

    public TileInfo infoOf(int tileId) {
        return tileInfos.getOrDefault(tileId, TileInfo.NONE);
    }

    /** The images that its tiles are cut from. */
    public Set<ImageSource> images() {
        Set<ImageSource> images = new LinkedHashSet<>();
        tiles.samples().forEach(picture -> images.add(picture.image()));
        return images;
    }

    private static Tiles cut(TilesetInfo.Sheet sheet, int width, int height) {
        ImageRegion image = sheet.image();
        if (image.width() == 0 || image.height() == 0) {
            return new Tiles.Unknown();
        }
        int columns = Math.max(0, (image.width() - sheet.margin() + sheet.spacing()) / (width + sheet.spacing()));
        int rows = Math.max(0, (image.height() - sheet.margin() + sheet.spacing()) / (height + sheet.spacing()));
        // Only the size that a file states for a missing image can be this large.
        if ((long) columns * rows > Cell.MAX_TILE_ID + 1L) {
            return new Tiles.Unknown();
        }
        return new Tiles.Sheet(image.image(), width, height, sheet.margin(), sheet.spacing(), columns, rows);
    }

    private static Tiles collect(Map<Integer, TileInfo> tileInfos) {
        SortedMap<Integer, ImageRegion> pictures = new TreeMap<>();
        tileInfos.forEach((id, tile) -> {
            ImageRegion picture = tile.part() == null ? tile.image() : tile.part();
            if (picture != null) {
                pictures.put(id, picture);
            }
        });
        return new Tiles.Collection(pictures);
    }
}
