package org.tilewright.model;

/** How a tile is sized when it differs from the map's cells. */
public enum TileScaling {
    /** It keeps its own size, and may overhang. */
    NONE,
    STRETCH_TO_CELL,
    /** It is scaled to fit the cell, keeping its shape, and centred. */
    FIT_TO_CELL
}
