package org.tilewright.formats.tiled.internal.lua;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.model.ExportTarget;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.internal.FileNaming;

/** Writes tilesets. The model supplies what their drafts leave out. */
final class LuaTilesets {
    private LuaTilesets() {}

    /** One of a map's, whose links are to start from {@code folder}. */
    static void writeEntry(LuaWriter lua, Draft entry, Tileset tileset, Path folder) throws IOException {
        lua.open(LuaWriter.ITEM).put("name", nameOf(tileset)).copy(entry, "firstgid");
        if (entry.attributes().get("source") instanceof String source) {
            lua.put("filename", source);
            ExportTarget export = tileset.info().export();
            if (export != null && !export.file().text().isEmpty()) {
                lua.put("exportfilename", export.file().seenFrom(folder).text());
            }
        } else {
            writeBody(lua, entry, tileset);
        }
        lua.close();
    }

    /** All that follows the name. */
    static void writeBody(LuaWriter lua, Draft draft, Tileset tileset) throws IOException {
        lua.copyOr("", draft, "class").copyOr(0, draft, "tilewidth", "tileheight", "spacing", "margin", "columns");
        for (Draft image : draft.children("image")) {
            Map<String, Object> sheet = image.attributes();
            lua.putAny("image", sheet.get("source"))
                    .put("imagewidth", sheet.getOrDefault("width", 0))
                    .put("imageheight", sheet.getOrDefault("height", 0));
            if (sheet.get("trans") instanceof String rgb) {
                lua.put("transparentcolor", "#" + rgb);
            }
        }
        lua.copyColour(draft, "backgroundcolor")
                .copyOr("unspecified", draft, "objectalignment")
                .copyOr("tile", draft, "tilerendersize")
                .copyOr("stretch", draft, "fillmode");
        TilesetInfo.Drawing drawing = tileset.info().drawing();
        lua.open("tileoffset")
                .put("x", drawing.offsetX())
                .put("y", drawing.offsetY())
                .close();
        TilesetInfo.EditingGrid grid = Objects.requireNonNullElse(
                tileset.info().grid(), new TilesetInfo.EditingGrid(false, tileset.tileWidth(), tileset.tileHeight()));
        lua.open("grid")
                .put("orientation", grid.isometric() ? "isometric" : "orthogonal")
                .put("width", grid.width())
                .put("height", grid.height())
                .close();
        LuaProperties.write(lua, draft);
        LuaWangSets.write(lua, draft);
        lua.copy(draft, "tilecount").open("tiles");
        boolean listsAll = tileset.info().sheet() == null || isReordered(tileset);
        for (Draft tile : draft.children("tile")) {
            if (listsAll || tile.attributes().size() > 1 || !tile.children().isEmpty()) {
                writeTile(lua, tile);
            }
        }
        lua.close();
    }

    private static void writeTile(LuaWriter lua, Draft tile) throws IOException {
        lua.open(LuaWriter.ITEM).copy(tile, "id", "type");
        if (!tile.children("properties").isEmpty()) {
            LuaProperties.write(lua, tile);
        }
        for (Draft image : tile.children("image")) {
            boolean showsPart = tile.attributes().containsKey("width");
            lua.putAny("image", image.attributes().get("source"))
                    .copy(tile, "x", "y")
                    .copyOr(0, showsPart ? tile : image, "width", "height");
        }
        lua.copy(tile, "probability");
        for (Draft shapes : tile.children("objectgroup")) {
            LuaLayers.write(lua, "objectGroup", shapes);
        }
        for (Draft animation : tile.children("animation")) {
            lua.open("animation");
            for (Draft frame : animation.children()) {
                lua.open(LuaWriter.ITEM).copy(frame, "tileid", "duration").close();
            }
            lua.close();
        }
        lua.close();
    }

    /** Then a sheet's tile that has only an id still tells its place. */
    private static boolean isReordered(Tileset tileset) {
        List<Integer> ids = List.copyOf(tileset.tileInfos().keySet());
        return !ids.equals(ids.stream().sorted().toList());
    }

    /** A tileset that could not be read goes by its file's name, without the extension. */
    private static String nameOf(Tileset tileset) {
        return tileset.isMissing() ? FileNaming.stemOf(tileset.name()) : tileset.name();
    }
}
