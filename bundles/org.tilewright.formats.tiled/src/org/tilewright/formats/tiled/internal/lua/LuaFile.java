package org.tilewright.formats.tiled.internal.lua;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.formats.Problem;
import org.tilewright.formats.WriteOptions;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.write.Writing;
import org.tilewright.model.Asset;
import org.tilewright.model.Orientation;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.internal.Detaching;

/** Puts together the Lua file of a map or a tileset. */
public final class LuaFile {
    private LuaFile() {}

    /** The text of a file at {@code target}. What it cannot hold is a warning. */
    public static Content print(Asset asset, Path target, WriteOptions options) throws IOException {
        Path folder = target.resolveSibling("");
        Asset exported = asset instanceof TileMap map ? ExportedMap.of(map) : Detaching.of((Tileset) asset);
        Draft root = new Writing(folder, new Habits(), options.encoding(), true).draft(exported);
        lossesOf(root).distinct().forEach(cause -> options.warnings().accept(new Problem(target, 0, cause)));
        return out -> {
            LuaWriter lua = new LuaWriter(out, options.minimized());
            lua.begin();
            lua.copy(root, "version").put("luaversion", "5.1").copy(root, "tiledversion");
            if (exported instanceof TileMap map) {
                writeMap(lua, root, map, folder);
            } else {
                lua.copy(root, "name");
                LuaTilesets.writeBody(lua, root, (Tileset) exported);
            }
            lua.end();
        };
    }

    private static void writeMap(LuaWriter lua, Draft draft, TileMap map, Path folder) throws IOException {
        lua.copyOr("", draft, "class")
                .copy(draft, "orientation", "renderorder", "width", "height", "tilewidth", "tileheight")
                .copy(draft, "nextlayerid", "nextobjectid", "hexsidelength", "staggeraxis", "staggerindex");
        if (map.grid().orientation() == Orientation.OBLIQUE) {
            lua.copyOr(0, draft, "skewx", "skewy");
        }
        if (draft.attributes().containsKey("parallaxoriginx")) {
            lua.open("parallaxorigin")
                    .put("x", map.info().parallaxOriginX())
                    .put("y", map.info().parallaxOriginY())
                    .close();
        }
        lua.copyColour(draft, "backgroundcolor");
        LuaProperties.write(lua, draft);
        lua.open("tilesets");
        List<Draft> entries = draft.children("tileset");
        for (int i = 0; i < entries.size(); i++) {
            LuaTilesets.writeEntry(lua, entries.get(i), map.tilesets().get(i).tileset(), folder);
        }
        lua.close();
        LuaLayers.writeAll(lua, draft);
    }

    private static Stream<String> lossesOf(Draft draft) {
        if (draft.name().equals("image") && !draft.children().isEmpty()) {
            return Stream.of("Lua cannot hold embedded images, so they are left out");
        }
        if (draft.attributes().get("template") instanceof String template) {
            return Stream.of(
                    "Template \"" + template + "\" is not loaded, so its instances have only their own values");
        }
        return draft.children().stream().flatMap(LuaFile::lossesOf);
    }
}
