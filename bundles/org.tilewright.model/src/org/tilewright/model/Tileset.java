package org.tilewright.model;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Tiles, and all that is said about them. Sizes are pixels.
 *
 * @param tiles follows from the rest: see {@link #of}
 * @param tileInfos by tile id, in the order in which they are shown
 */
public record Tileset(
        String name,
        int tileWidth,
        int tileHeight,
        TilesetInfo info,
        Map<Integer, TileInfo> tileInfos,
        List<WangSet> wangSets,
        Tiles tiles)
        implements Asset {
    public Tileset {
        tileInfos = Collections.unmodifiableMap(new LinkedHashMap<>(tileInfos));
        wangSets = List.copyOf(wangSets);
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
        return new Tileset(name, tileWidth, tileHeight, info, tileInfos, wangSets, tiles);
    }

    /** Stands in for a tileset file that could not be read, so that cells which use it are kept. */
    public static Tileset missing(Path file) {
        return new Tileset(
                String.valueOf(file.getFileName()), 1, 1, TilesetInfo.USUAL, Map.of(), List.of(), new Tiles.Unknown());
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
        for (int position = 0; position < tiles.count(); position++) {
            images.add(
                    Objects.requireNonNull(tiles.picture(tiles.idAt(position))).image());
        }
        return images;
    }

    private static Tiles cut(TilesetInfo.Sheet sheet, int width, int height) {
        ImageRegion image = sheet.image();
        if (image.width() == 0 || image.height() == 0) {
            return new Tiles.Unknown();
        }
        int columns = Math.max(0, (image.width() - sheet.margin() + sheet.spacing()) / (width + sheet.spacing()));
        int rows = Math.max(0, (image.height() - sheet.margin() + sheet.spacing()) / (height + sheet.spacing()));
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
