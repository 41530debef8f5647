package org.tilewright.formats.tiled.internal.tmx;

import org.tilewright.model.TileRect;

/** The largest values that are read, far above real use, so that a damaged number cannot exhaust memory. */
final class Limits {
    /** Cells along one side of a map, layer or chunk. */
    static final int CELLS = 1 << 18;
    /** Pixels in a tile's side, margin, spacing or offset. */
    static final int PIXELS = 1 << 14;
    /** Cells from a layer's origin to a chunk. A chunk that holds the farthest cell may start beyond it. */
    static final int POSITION = TileRect.REACH + 2 * CELLS;

    private Limits() {}
}
