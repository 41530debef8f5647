package org.tilewright.model;

/** A tileset and the number, from 1, by which one map's cells name it. */
public record TilesetSlot(int slot, Tileset tileset) {
    public TilesetSlot {
        if (slot < 1) {
            throw new IllegalArgumentException("Tileset slots start at 1, not " + slot);
        }
    }
}
