package org.tilewright.formats.tiled.internal.json;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tilewright.formats.tiled.internal.data.Block;
import org.tilewright.formats.tiled.internal.json.JsonDraft.Members;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.TileRect;

/** Translates the drafts of a map, a tileset or a template into JSON's. */
final class JsonDrafts {
    private static final Map<String, Object> LAYER = Map.of("name", "", "opacity", 1, "visible", true, "x", 0, "y", 0);
    private static final Map<String, Object> OBJECT =
            Map.of("id", 0, "name", "", "width", 0, "height", 0, "rotation", 0, "opacity", 1, "visible", true);

    /** What JSON states although XML leaves it out, by element. */
    private static final Map<String, Map<String, Object>> ALWAYS = Map.of(
            "map", Map.of("type", "map", "compressionlevel", -1, "layers", List.of(), "tilesets", List.of()),
            "template", Map.of("type", "template"),
            "layer", Map.of("type", "tilelayer"),
            "group", Map.of("type", "group", "layers", List.of()),
            "imagelayer", Map.of("type", "imagelayer", "image", ""),
            "objectgroup", Map.of("type", "objectgroup", "draworder", "topdown", "objects", List.of()),
            "wangset", Map.of("colors", List.of(), "wangtiles", List.of()));

    /** The key of the list that holds an element, unless it is the only one of its kind. */
    private static final Map<String, String> LISTS = Map.of(
            "layer",
            "layers",
            "group",
            "layers",
            "imagelayer",
            "layers",
            "objectgroup",
            "layers",
            "tileset",
            "tilesets",
            "object",
            "objects",
            "tile",
            "tiles",
            "wangcolor",
            "colors",
            "wangtile",
            "wangtiles");

    /** The used area of an infinite layer is given in whole blocks of this size. */
    private static final int BOUNDS_BLOCK = 16;

    private final String classKey;
    private final JsonPropertyDrafts properties;

    /** {@code classKey} is that of an object's class. */
    JsonDrafts(String classKey, JsonPropertyDrafts properties) {
        this.properties = properties;
        this.classKey = classKey;
    }

    Members ofFile(Draft root) throws IOException {
        Members json = of(root).with("type", root.name());
        if (json.byName().get("object") instanceof Members template) {
            template.byName().remove("id");
        }
        return json;
    }

    private Members of(Draft draft) throws IOException {
        Members json = new Members(draft.key());
        alwaysStatedBy(draft).forEach(json::with);
        ALWAYS.getOrDefault(draft.name(), Map.of()).forEach(json::with);
        draft.attributes().forEach(json::with);
        if (draft.text() != null) {
            json.with("text", draft.text());
        }
        boolean hasSingles = draft.name().equals("template") || draft.name().equals("tile");
        Map<String, List<JsonDraft>> lists = new HashMap<>();
        for (Draft child : draft.children()) {
            String list = hasSingles ? null : LISTS.get(child.name());
            if (list == null) {
                add(child, json);
            } else {
                lists.computeIfAbsent(list, unused -> new ArrayList<>()).add(of(child));
            }
        }
        lists.forEach(json::with);
        return json;
    }

    private Map<String, Object> alwaysStatedBy(Draft draft) {
        Map<String, Object> own = draft.attributes();
        if ("layers".equals(LISTS.get(draft.name()))) {
            return LAYER;
        }
        if (draft.name().equals("object") && !own.containsKey("template")) {
            Map<String, Object> stated = new HashMap<>(OBJECT);
            stated.put(classKey, "");
            return stated;
        }
        return draft.name().equals("tileset") && !own.containsKey("source")
                ? Map.of("margin", 0, "spacing", 0)
                : Map.of();
    }

    private void add(Draft child, Members json) throws IOException {
        String name = child.name();
        switch (name) {
            case "properties" -> json.with(name, properties.of(child));
            case "ellipse", "point", "capsule" -> json.with(name, true);
            case "polygon", "polyline" -> child.attributes().values().forEach(points -> json.with(name, points));
            case "animation", "wangsets" -> {
                List<JsonDraft> items = new ArrayList<>();
                for (Draft item : child.children()) {
                    items.add(of(item));
                }
                json.with(name, items);
            }
            case "image" -> addImage(child, json);
            case "data" -> addData(child, json);
            default -> json.with(name, of(child));
        }
    }

    private static void addImage(Draft image, Members json) throws IOException {
        if (!image.children().isEmpty()) {
            throw new IOException("JSON cannot hold an embedded image; use an XML format");
        }
        image.attributes().forEach((name, value) -> {
            switch (name) {
                case "source" -> json.with("image", value);
                case "trans" -> json.with("transparentcolor", "#" + value);
                default -> json.with("image" + name, value);
            }
        });
    }

    private static void addData(Draft data, Members layer) {
        if ("base64".equals(data.attributes().get("encoding"))) {
            layer.with("encoding", "base64")
                    .with("compression", data.attributes().getOrDefault("compression", ""));
        }
        if (data.cells() != null) {
            layer.with("data", cellsOf(data.cells()));
            return;
        }
        List<JsonDraft> chunks = new ArrayList<>();
        TileRect used = TileRect.NONE;
        for (Draft chunk : data.children()) {
            Block block = Objects.requireNonNull(chunk.cells());
            Members json = new Members(chunk.key()).with("data", cellsOf(block));
            chunk.attributes().forEach(json::with);
            chunks.add(json);
            used = used.union(block.area().inBlocksOf(BOUNDS_BLOCK, BOUNDS_BLOCK));
        }
        layer.with("chunks", chunks)
                .with("startx", used.x() * BOUNDS_BLOCK)
                .with("starty", used.y() * BOUNDS_BLOCK)
                .with("width", used.width() * BOUNDS_BLOCK)
                .with("height", used.height() * BOUNDS_BLOCK);
    }

    private static JsonDraft cellsOf(Block block) {
        return new JsonDraft.Cells(block.encoding().isBase64() ? block : block.withEncoding(CellEncoding.CSV));
    }
}
