package org.tilewright.model;

/** A tileset and the number, from 1, by which one map's cells name it. */
public record TilesetSlot(int slot, Tileset tileset) {
    public TilesetSlot {
        if (slot < 1 || slot > Cell.MAX_SLOT) {
            throw new IllegalArgumentException("Tileset slots run from 1 to " + Cell.MAX_SLOT + ", not " + slot);
        }
    }
}
