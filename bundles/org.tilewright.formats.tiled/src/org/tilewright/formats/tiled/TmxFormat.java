package org.tilewright.formats.tiled;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;
import org.tilewright.formats.MapFormat;
import org.tilewright.formats.MapSource;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.tiled.internal.tmx.MapReader;
import org.tilewright.formats.tiled.internal.tmx.TilesetReader;
import org.tilewright.model.Tileset;

/** Tiled's XML maps and tilesets. */
@Component(service = MapFormat.class)
public final class TmxFormat implements MapFormat {
    @Override
    public List<String> mapExtensions() {
        return List.of("tmx", "xml");
    }

    @Override
    public List<String> tilesetExtensions() {
        return List.of("tsx", "xml");
    }

    @Override
    public MapSource readMap(Path file, ReadContext context) throws IOException {
        return MapReader.read(file, context);
    }

    @Override
    public Tileset readTileset(Path file, Consumer<Problem> warnings) throws IOException {
        return TilesetReader.readFile(file, warnings);
    }
}
