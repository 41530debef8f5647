package org.tilewright.model;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tiles, and how they are placed in a cell. Sizes and offsets are pixels.
 *
 * @param file the tileset's own file, or null if it is embedded in a map
 * @param animations the frames of each animated tile, by its id
 */
public record Tileset(
        String name,
        @Nullable Path file,
        int tileWidth,
        int tileHeight,
        int offsetX,
        int offsetY,
        TileScaling scaling,
        Tiles tiles,
        Map<Integer, List<AnimationFrame>> animations) {
    public Tileset {
        animations = Map.copyOf(animations);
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

    /** Stands in for a tileset file that could not be read, so that cells which use it are kept. */
    public static Tileset missing(Path file) {
        String name = String.valueOf(file.getFileName());
        return new Tileset(name, file, 1, 1, 0, 0, TileScaling.NONE, new Tiles.Unknown(), Map.of());
    }
}
