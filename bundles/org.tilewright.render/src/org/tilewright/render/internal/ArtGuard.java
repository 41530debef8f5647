package org.tilewright.render.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Layer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;

/** A map and its sheet often share a name, so the obvious name for a picture of the map may be the art itself. */
public final class ArtGuard {
    private ArtGuard() {}

    /** The maps must follow no templates. */
    public static void requireNoArtOf(List<TileMap> maps, List<Path> targets) throws IOException {
        for (Path target : targets.stream().filter(Files::exists).toList()) {
            for (TileMap map : maps) {
                requireNoArtOf(map, target);
            }
        }
    }

    private static void requireNoArtOf(TileMap map, Path target) throws IOException {
        for (Layer layer : map.allLayers()) {
            if (layer instanceof ImageLayer picture && picture.image() != null) {
                requireOther(target, picture.image().image(), "layer \"" + layer.name());
            }
        }
        for (TilesetSlot slot : map.tilesets()) {
            for (ImageSource art : slot.tileset().images()) {
                requireOther(target, art, "tileset \"" + slot.tileset().name());
            }
        }
    }

    private static void requireOther(Path target, ImageSource art, String owner) throws IOException {
        if (Files.exists(art.file()) && Files.isSameFile(target, art.file())) {
            throw new ProblemException(target, 0, "This is the art of " + owner + "\"; choose another name");
        }
    }
}
