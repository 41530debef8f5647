package org.tilewright.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.tilewright.model.Tileset;

/** A way of storing maps and tilesets. Publish one as a service to add it. Methods run on any thread. */
public interface MapFormat {
    /** Lower case, without the dot. */
    List<String> mapExtensions();

    /** Lower case, without the dot. */
    List<String> tilesetExtensions();

    /** Reads the map at an absolute path. The caller closes the result. */
    MapSource readMap(Path file, ReadContext context) throws IOException;

    /** Reads the tileset at an absolute path, reporting what is wrong but not fatal to {@code warnings}. */
    Tileset readTileset(Path file, Consumer<Problem> warnings) throws IOException;
}
