package org.tilewright.formats.tiled.internal.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.model.Asset;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CustomData;
import org.tilewright.model.ExportTarget;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Link;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/**
 * What the drafters of one file share.
 *
 * @param folder that links are to start from
 * @param encoding for every tile layer, or null to keep the map's
 * @param fresh whether the file is written anew, so that it has no text to keep to
 */
public record Writing(Path folder, Habits habits, @Nullable CellEncoding encoding, boolean fresh) {
    /** The format's version, and the release of Tiled whose files are matched. Some loaders need both. */
    private static final String VERSION = "1.10";

    private static final String TILED_VERSION = "1.12.2";

    /** With the tile numbers of the file that the asset was read from. */
    public Draft draftAsRead(Asset asset) {
        return draft(asset, GidTable.asRead(tilesetsOf(asset)));
    }

    public Draft draft(Asset asset) throws IOException {
        if (asset instanceof Template template) {
            List<Layer> layers = List.of(new ObjectLayer(LayerInfo.named(1, ""), List.of(template.object())));
            return draft(
                    asset, GidTable.forWriting(new TileMap(Grid.orthogonal(0, 0, 1, 1), tilesetsOf(asset), layers)));
        }
        return asset instanceof TileMap map ? draft(map, GidTable.forWriting(map)) : draftAsRead(asset);
    }

    String spell(Link link) {
        return link.seenFrom(folder).text();
    }

    @Nullable
    Draft properties(CustomData custom) {
        return PropertyDrafts.of(custom.properties(), folder);
    }

    @Nullable
    Draft export(@Nullable ExportTarget export) {
        return export == null
                ? null
                : new Draft("export").set("target", spell(export.file())).set("format", export.format());
    }

    private Draft draft(Asset asset, GidTable gids) {
        if (asset instanceof TileMap map) {
            return new MapDrafts(this, map, gids).fill(versioned("map"));
        }
        if (asset instanceof Tileset tileset) {
            return new TilesetDrafts(this, "").fill(versioned("tileset"), tileset, true);
        }
        Template template = (Template) asset;
        Draft object = new ObjectDrafts(this, gids, "", id -> 0).of(template.object());
        object.attributes().keySet().removeAll(Set.of("x", "y"));
        return new Draft("template")
                .addAll(tilesetsOf(asset).stream().map(slot -> TilesetDrafts.entry(this, slot, gids)))
                .add(object);
    }

    private static Draft versioned(String name) {
        return new Draft(name).set("version", VERSION).set("tiledversion", TILED_VERSION);
    }

    private static List<TilesetSlot> tilesetsOf(Asset asset) {
        if (asset instanceof Template template && template.tileset() != null) {
            return List.of(template.tileset());
        }
        return asset instanceof TileMap map ? map.tilesets() : List.of();
    }
}
