package org.tilewright.formats;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.tilewright.model.TileMap;

/**
 * A map as it was read, with a private copy of its file. It outlives saves: whatever equals the map as read is always
 * written with the text it was read from.
 */
public interface MapSource extends Closeable {
    TileMap map();

    /** The cell that the file means by the unsigned number {@code gid}; a number that means none is an error. */
    long cellOf(long gid);

    /** The number by which the file names the first tile of the tileset in {@code slot}. */
    int firstGid(int slot);

    /**
     * Writes {@code edited}, a later version of {@link #map}, to {@code out}, with references to other files made
     * right for {@code target}. One thread at a time.
     */
    void write(TileMap edited, Path target, OutputStream out) throws IOException;
}
