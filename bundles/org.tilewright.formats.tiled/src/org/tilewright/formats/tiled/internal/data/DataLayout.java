package org.tilewright.formats.tiled.internal.data;

import java.util.List;
import java.util.Set;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileRect;

/**
 * How a file held one layer's cells.
 *
 * @param frame the layer's own place and size; chunks are placed from its corner
 * @param chunks in map coordinates and in the order of the file
 * @param blanks those of the frame and the chunks that had no text
 */
public record DataLayout(
        CellEncoding encoding, TileRect frame, List<TileRect> chunks, Set<TileRect> blanks, CellGrid cells) {}
