package org.tilewright.formats.tiled.internal.data;

import org.tilewright.model.CellEncoding;

/**
 * How one layer's cells are to be written.
 *
 * @param level of compression, or -1 for the compressor's default
 */
public record Packing(CellEncoding encoding, int level, DeflatedBands bands) {}
