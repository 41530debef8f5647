package org.tilewright.formats.tiled.internal.lua;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.tilewright.formats.tiled.internal.tree.Draft;

/** Writes a tileset's terrains. */
final class LuaWangSets {
    private LuaWangSets() {}

    static void write(LuaWriter lua, Draft tileset) throws IOException {
        lua.open("wangsets");
        for (Draft all : tileset.children("wangsets")) {
            for (Draft set : all.children()) {
                writeSet(lua, set);
            }
        }
        lua.close();
    }

    private static void writeSet(LuaWriter lua, Draft set) throws IOException {
        lua.open(LuaWriter.ITEM)
                .copyOr("", set, "name", "class")
                .copy(set, "tile")
                .putAny("wangsettype", set.attributes().get("type"));
        LuaProperties.write(lua, set);
        lua.open("colors");
        for (Draft colour : set.children("wangcolor")) {
            lua.open(LuaWriter.ITEM)
                    .copyColour(colour, "color")
                    .copyOr("", colour, "name", "class")
                    .copy(colour, "probability", "tile");
            LuaProperties.write(lua, colour);
            lua.close();
        }
        lua.close().open("wangtiles");
        List<Draft> tiles = new ArrayList<>(set.children("wangtile"));
        tiles.sort(Comparator.comparing(
                tile -> (Double) Objects.requireNonNull(tile.attributes().get("tileid"))));
        for (Draft tile : tiles) {
            lua.open(LuaWriter.ITEM).copy(tile, "wangid", "tileid").close();
        }
        lua.close().close();
    }
}
