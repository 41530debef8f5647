package org.tilewright.formats.internal;

import org.tilewright.model.TileRect;

/** The largest values that are read, far above real use, so that a damaged number cannot exhaust memory. */
public final class Limits {
    /** Cells along one side of a map, layer or chunk. */
    public static final int CELLS = 1 << 18;

    /** Cells that the layers of one file hold together, empty ones included. This bounds the decompressed data. */
    public static final long ALL_CELLS = 1L << 32;

    /** Cells along one side of the chunks that an infinite map asks to be written in. */
    public static final int OUTPUT_CHUNK = 1 << 12;

    /** Pixels in a tile's side, margin, spacing or offset. */
    public static final int PIXELS = 1 << 14;

    /** Pixels along a side of an image, where a file states them. */
    public static final int IMAGE_SIDE = 1 << 28;

    /** Cells from a layer's origin to a chunk. A chunk that holds the farthest cell may start beyond it. */
    public static final int POSITION = TileRect.REACH + 2 * CELLS;

    /** XML elements within one another. JSON may go twice as deep, since it has a list between two layers. */
    public static final int NESTING = 200;

    /** Characters in one attribute, text or string that is not layer data. */
    public static final int TEXT = 1 << 24;

    private Limits() {}
}
