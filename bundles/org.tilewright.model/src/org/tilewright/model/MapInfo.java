package org.tilewright.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a map has besides its grid, tilesets and layers.
 *
 * @param background ARGB, or 0 for none
 * @param nextLayerId no lower id is given to a new layer, even if it is free
 */
public record MapInfo(
        int background,
        double parallaxOriginX,
        double parallaxOriginY,
        int nextLayerId,
        int nextObjectId,
        Storage storage,
        CustomData custom) {
    public static final MapInfo USUAL = new MapInfo(0, 0, 0, 1, 1, Storage.USUAL, CustomData.NONE);

    public MapInfo withCustom(CustomData newCustom) {
        return new MapInfo(background, parallaxOriginX, parallaxOriginY, nextLayerId, nextObjectId, storage, newCustom);
    }

    /** Not API. */
    public MapInfo withStorage(Storage next) {
        return new MapInfo(background, parallaxOriginX, parallaxOriginY, nextLayerId, nextObjectId, next, custom);
    }

    /**
     * How the map wants to be written.
     *
     * @param compressionLevel -1 for the compressor's default
     * @param chunkWidth of the blocks in which an infinite map's file holds its cells
     */
    public record Storage(
            CellEncoding encoding,
            int compressionLevel,
            int chunkWidth,
            int chunkHeight,
            @Nullable ExportTarget export,
            RepeatedIds repeatedIds) {
        public static final Storage USUAL = new Storage(CellEncoding.CSV, -1, 16, 16, null, RepeatedIds.NONE);

        /** Not API. */
        public Storage withExport(@Nullable ExportTarget next) {
            return new Storage(encoding, compressionLevel, chunkWidth, chunkHeight, next, repeatedIds);
        }

        /** Not API. */
        public Storage withRepeatedIds(RepeatedIds next) {
            return new Storage(encoding, compressionLevel, chunkWidth, chunkHeight, export, next);
        }
    }

    /**
     * Ids that the file gave a second time, as merges leave them, by the negative ids that stand in for them. Games may
     * rely on them, so they are written back. Not API.
     */
    public record RepeatedIds(Map<Integer, Integer> layers, Map<Integer, Integer> objects) {
        public static final RepeatedIds NONE = new RepeatedIds(Map.of(), Map.of());

        public RepeatedIds {
            layers = Map.copyOf(layers);
            objects = Map.copyOf(objects);
        }
    }
}
