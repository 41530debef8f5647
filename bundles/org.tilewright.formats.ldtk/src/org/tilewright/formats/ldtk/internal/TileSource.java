package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import org.tilewright.model.Tileset;

/** A tileset in the making. It may gain tiles until every level has been read. */
interface TileSource {
    Path file();

    Tileset finish();

    /** One of a source's tiles. */
    record Tile(TileSource source, int id) {}
}
