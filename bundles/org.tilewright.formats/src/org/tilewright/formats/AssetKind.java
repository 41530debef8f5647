package org.tilewright.formats;

import java.util.Locale;
import org.tilewright.model.Asset;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.World;

/** What a file holds. */
public enum AssetKind {
    MAP,
    TILESET,
    TEMPLATE,
    WORLD,
    PROJECT;

    public static AssetKind of(Asset asset) {
        if (asset instanceof TileMap) {
            return MAP;
        }
        if (asset instanceof Tileset) {
            return TILESET;
        }
        if (asset instanceof Template) {
            return TEMPLATE;
        }
        return asset instanceof World ? WORLD : PROJECT;
    }

    /** For messages. */
    public String noun() {
        return name().toLowerCase(Locale.ROOT);
    }
}
