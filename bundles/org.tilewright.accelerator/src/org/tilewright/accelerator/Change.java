package org.tilewright.accelerator;

import org.tilewright.model.TileMap;

/** One commit, undo or redo: the map before it and the map after it. */
public record Change(TileMap before, TileMap after) {}
