package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.formats.Importer;
import org.tilewright.formats.SafeFile;
import org.tilewright.model.Asset;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Link;
import org.tilewright.model.Tileset;

/** The files that an import will write. */
final class Output {
    private final FileNames names;
    private final Map<Path, Asset> assets = new LinkedHashMap<>();
    private final Map<Path, SafeFile.Content> images = new LinkedHashMap<>();
    private final List<TileSource> tileSources = new ArrayList<>();

    Output(FileNames names) {
        this.names = names;
    }

    Path newFile(String wish, String extension) {
        return names.next(wish, extension);
    }

    void add(Path file, Asset asset) {
        assets.put(file, asset);
    }

    void add(TileSource source) {
        tileSources.add(source);
    }

    /** Returns the whole of the image, in the file that it will have. */
    ImageRegion addImage(String wish, Png png) {
        Path file = newFile(wish, "png");
        images.put(file, png);
        return new ImageRegion(
                new ImageSource.Linked(Link.to(file), ImageSource.NO_COLOUR), 0, 0, png.width(), png.height());
    }

    /** Call it once, when no source will gain another tile. */
    Map<TileSource, Tileset> finishTilesets() {
        Map<TileSource, Tileset> tilesets = new HashMap<>();
        for (TileSource source : tileSources) {
            Tileset tileset = source.finish();
            tilesets.put(source, tileset);
            add(source.file(), tileset);
        }
        return tilesets;
    }

    Importer.Result result() {
        return new Importer.Result(assets, images);
    }
}
