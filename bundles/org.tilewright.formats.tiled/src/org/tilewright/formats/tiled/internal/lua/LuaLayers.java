package org.tilewright.formats.tiled.internal.lua;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.tilewright.formats.tiled.internal.data.Block;
import org.tilewright.formats.tiled.internal.tree.Draft;

/** Writes layers. */
final class LuaLayers {
    private static final Set<String> ELEMENTS = Set.of("layer", "objectgroup", "imagelayer", "group");

    private LuaLayers() {}

    /** Those of a map or a group. */
    static void writeAll(LuaWriter lua, Draft parent) throws IOException {
        lua.open("layers");
        for (Draft child : parent.children()) {
            if (ELEMENTS.contains(child.name())) {
                write(lua, LuaWriter.ITEM, child);
            }
        }
        lua.close();
    }

    static void write(LuaWriter lua, String key, Draft layer) throws IOException {
        lua.open(key).put("type", layer.name().equals("layer") ? "tilelayer" : layer.name());
        switch (layer.name()) {
            case "layer" -> writeTiles(lua, layer);
            case "objectgroup" -> writeObjects(lua, layer);
            case "imagelayer" -> writeImage(lua, layer);
            default -> {
                writeInfo(lua, layer);
                LuaProperties.write(lua, layer);
                writeAll(lua, layer);
            }
        }
        lua.close();
    }

    private static void writeInfo(LuaWriter lua, Draft layer) throws IOException {
        lua.copy(layer, "id")
                .copyOr("", layer, "name", "class")
                .copyOr(true, layer, "visible")
                .copyOr(1, layer, "opacity")
                .copyOr(0, layer, "offsetx", "offsety")
                .copyOr(1, layer, "parallaxx", "parallaxy")
                .copyColour(layer, "tintcolor")
                .copy(layer, "mode");
    }

    private static void writeTiles(LuaWriter lua, Draft layer) throws IOException {
        lua.copyOr(0, layer, "x", "y", "width", "height");
        writeInfo(lua, layer);
        LuaProperties.write(lua, layer);
        Draft data = layer.children("data").get(0);
        lua.put("encoding", "base64".equals(data.attributes().get("encoding")) ? "base64" : "lua")
                .copy(data, "compression");
        Block whole = data.cells();
        if (whole != null) {
            lua.putCells("data", whole);
            return;
        }
        lua.open("chunks");
        for (Draft chunk : data.children()) {
            lua.open(LuaWriter.ITEM)
                    .copyInLine(chunk)
                    .putCells("data", Objects.requireNonNull(chunk.cells()))
                    .close();
        }
        lua.close();
    }

    private static void writeObjects(LuaWriter lua, Draft layer) throws IOException {
        lua.copyOr("topdown", layer, "draworder");
        writeInfo(lua, layer);
        LuaProperties.write(lua, layer);
        lua.open("objects");
        for (Draft object : layer.children("object")) {
            LuaObjects.write(lua, object);
        }
        lua.close();
    }

    private static void writeImage(LuaWriter lua, Draft layer) throws IOException {
        List<Draft> images = layer.children("image");
        Map<String, Object> image = images.isEmpty() ? Map.of() : images.get(0).attributes();
        lua.put("image", image.getOrDefault("source", ""));
        if (image.get("trans") instanceof String rgb) {
            lua.put("transparentcolor", "#" + rgb);
        }
        writeInfo(lua, layer);
        lua.copyOr(false, layer, "repeatx", "repeaty");
        LuaProperties.write(lua, layer);
    }
}
