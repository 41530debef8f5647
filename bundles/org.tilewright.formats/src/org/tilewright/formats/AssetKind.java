package org.tilewright.formats;

import java.util.Locale;
import org.tilewright.model.Asset;
import org.tilewright.model.RuleSet;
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
    PROJECT,
    /** Live rules. */
    RULES;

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
        if (asset instanceof RuleSet) {
            return RULES;
        }
        return asset instanceof World ? WORLD : PROJECT;
    }

    /** For messages. */
    public String noun() {
        return this == RULES ? "rule set" : name().toLowerCase(Locale.ROOT);
    }
}
