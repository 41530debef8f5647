package org.tilewright.model;

import org.jspecify.annotations.Nullable;

/**
 * A tileset as one map uses it.
 *
 * @param slot the number, from 1, by which the map's cells name it
 * @param link how the map names the tileset's file, or null if it is embedded
 * @param firstGid the number that the map's file gave to its first tile, or 0 if it has yet to get one
 */
public record TilesetSlot(
        int slot, Tileset tileset, @Nullable Link link, int firstGid) {
    public TilesetSlot {
        if (slot < 1 || slot > Cell.MAX_SLOT) {
            throw new IllegalArgumentException("Tileset slots run from 1 to " + Cell.MAX_SLOT + ", not " + slot);
        }
    }
}
