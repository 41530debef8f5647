package org.tilewright.project.internal.search;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tilewright.documents.Documents;
import org.tilewright.model.ImageSource;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Links;

/** Sees to it that a name means one tileset in all maps: one file, or embedded copies with the same images. */
final class Namesakes {
    private final TileName name;
    private final Set<Path> files = new HashSet<>();
    private final Set<List<Object>> art = new HashSet<>();

    Namesakes(TileName name) {
        this.name = name;
    }

    /** A second meaning is an {@link IllegalArgumentException} for the user. */
    void meet(TileMap map) {
        map.tilesets().stream().filter(name::names).forEach(this::meet);
        if (files.size() > 1) {
            throw name.ambiguous();
        }
        if (art.size() > 1) {
            throw new IllegalArgumentException("Tilesets with different images are called \"" + name.tileset()
                    + "\"; replace in the maps of one of them at a time");
        }
    }

    private void meet(TilesetSlot slot) {
        boolean unseen =
                slot.link() == null || files.add(Documents.locate(slot.link().path()));
        if (unseen && !slot.tileset().images().isEmpty()) {
            art.add(slot.tileset().images().stream().map(Namesakes::identityOf).toList());
        }
    }

    private static Object identityOf(ImageSource image) {
        if (image instanceof ImageSource.Linked linked) {
            return Links.pathOf(linked.link()).map(Documents::locate);
        }
        return ((ImageSource.Embedded) image).base64();
    }
}
