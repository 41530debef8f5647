package org.tilewright.model;

import org.jspecify.annotations.Nullable;

/** An object that others are instances of. If it shows a tile, that is one of {@code tileset}'s. */
public record Template(MapObject object, @Nullable TilesetSlot tileset) implements Asset {}
