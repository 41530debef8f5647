package org.tilewright.formats.tiled.internal.json;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.tiled.internal.text.Span;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.ElementSpans;
import org.tilewright.formats.tiled.internal.tree.Spelling;

/** Translates a JSON map, tileset or template into the elements that its XML twin would have. */
final class JsonElements {
    private static final Set<String> SINGLE_CHILDREN = Set.of(
            "editorsettings",
            "chunksize",
            "export",
            "tileoffset",
            "grid",
            "transformations",
            "tileset",
            "object",
            "objectgroup");

    /** The element for each item of a list, by the list's key. */
    private static final Map<String, String> LISTS =
            Map.of("tilesets", "tileset", "objects", "object", "colors", "wangcolor", "wangtiles", "wangtile");

    /** The keys that are translated together with another. */
    private static final Set<String> TAKEN_ALONG = Set.of(
            "propertytypes",
            "imagewidth",
            "imageheight",
            "transparentcolor",
            "tilepropertytypes",
            "edgecolors",
            "cornercolors",
            "tileproperties");

    private static final Set<String> DATA_KEYS = Set.of("data", "chunks", "encoding", "compression");

    /** The elements for which JSON's "type" is just their name. */
    private static final Set<String> SELF_NAMING =
            Set.of("map", "tileset", "template", "layer", "objectgroup", "imagelayer", "group");

    private final JsonProperties properties;

    JsonElements(JsonProperties properties) {
        this.properties = properties;
    }

    Element of(String name, Json object) throws ProblemException {
        Element element = Element.ofJson(name, object);
        for (Json member : object.members()) {
            boolean data = name.equals("layer") && DATA_KEYS.contains(member.key());
            if (!data && !member.isNull() && !TAKEN_ALONG.contains(member.key())) {
                translate(member, object, element);
            }
        }
        switch (name) {
            case "layer" -> element.add(dataOf(object));
            case "tileset" -> addOldTileProperties(object, element);
            case "wangset" -> {
                addAll("wangedgecolor", object.get("edgecolors"), element);
                addAll("wangcornercolor", object.get("cornercolors"), element);
            }
            default -> {}
        }
        return element;
    }

    private void translate(Json member, Json owner, Element element) throws ProblemException {
        String key = member.key();
        switch (key) {
            case "properties" -> element.add(properties.of(member, owner.get("propertytypes")));
            case "layers" -> {
                for (Json layer : member.items()) {
                    element.add(of(layerName(layer), layer));
                }
            }
            case "tiles" -> addTiles(member, element);
            case "terrains" -> element.add(addAll("terrain", member, Element.ofJson("terraintypes", member)));
            case "wangsets" -> element.add(addAll("wangset", member, Element.ofJson(key, member)));
            case "animation" -> element.add(addAll("frame", member, Element.ofJson(key, member)));
            case "image" -> element.add(imageOf(owner));
            case "polygon", "polyline" -> element.add(outlineOf(member));
            case "ellipse", "point", "capsule" -> {
                if (member.flag(false)) {
                    element.add(Element.ofJson(key, member));
                }
            }
            case "wangid", "terrain" ->
                element.set(key, joined(member), member.place().line());
            default -> translateOther(member, element);
        }
    }

    private void translateOther(Json member, Element element) throws ProblemException {
        String key = member.key();
        boolean nested = member.type() == Json.Type.OBJECT || member.type() == Json.Type.ARRAY;
        if (key.equals("text") && element.name().equals("text")) {
            element.setContent(member.string(""));
        } else if (LISTS.containsKey(key)) {
            addAll(LISTS.get(key), member, element);
        } else if (member.type() == Json.Type.OBJECT && (SINGLE_CHILDREN.contains(key) || key.equals("text"))) {
            element.add(of(key, member));
        } else if (nested) {
            element.set(
                    key,
                    member.type() == Json.Type.OBJECT ? "{...}" : "[...]",
                    member.place().line());
        } else if (!key.equals("type") || !SELF_NAMING.contains(element.name())) {
            copy(member, key, element);
        }
    }

    private Element addAll(String name, Json list, Element parent) throws ProblemException {
        for (Json item : list.items()) {
            parent.add(of(name, item));
        }
        return parent;
    }

    private static String layerName(Json layer) throws ProblemException {
        Json type = layer.get("type");
        return switch (type.required().string("")) {
            case "tilelayer" -> "layer";
            case "objectgroup", "imagelayer", "group" -> type.text();
            default ->
                throw type.error("Unknown layer type \"" + type.text()
                        + "\"; expected tilelayer, objectgroup, imagelayer or group");
        };
    }

    /** Before Tiled 1.2, tiles were an object with their ids for keys. */
    private void addTiles(Json tiles, Element tileset) throws ProblemException {
        if (tiles.type() != Json.Type.OBJECT) {
            addAll("tile", tiles, tileset);
            return;
        }
        for (Json member : byId(tiles)) {
            Element tile = of("tile", member);
            tile.set("id", member.key(), member.place().line());
            tileset.add(tile);
        }
    }

    /** Before Tiled 1.2, the properties of tiles stood apart from them. */
    private void addOldTileProperties(Json object, Element tileset) throws ProblemException {
        Map<String, Element> tiles = new HashMap<>();
        tileset.children("tile").forEach(tile -> tiles.put(tile.get("id").text(), tile));
        for (Json member : byId(object.get("tileproperties"))) {
            Element tile = tiles.get(member.key());
            if (tile == null) {
                tile = Element.ofJson("tile", member);
                tile.set("id", member.key(), member.place().line());
                tileset.add(tile);
            }
            tile.add(properties.of(member, object.get("tilepropertytypes").get(member.key())));
        }
    }

    private static List<Json> byId(Json tiles) throws ProblemException {
        return tiles.members().stream()
                .sorted(Comparator.comparing(tile -> Spelling.parseNumber(tile.key())))
                .toList();
    }

    private static Element imageOf(Json owner) {
        Element image = Element.ofJson("image", owner.get("image"));
        copy(owner.get("image"), "source", image);
        copy(owner.get("imagewidth"), "width", image);
        copy(owner.get("imageheight"), "height", image);
        copy(owner.get("transparentcolor"), "trans", image);
        return image;
    }

    private static Element outlineOf(Json points) throws ProblemException {
        StringJoiner text = new StringJoiner(" ");
        for (Json point : points.items()) {
            text.add(point.get("x").required().number(0) + ","
                    + point.get("y").required().number(0));
        }
        Element outline = Element.ofJson(points.key(), points);
        outline.set("points", text.toString(), points.place().line());
        return outline;
    }

    private static String joined(Json numbers) throws ProblemException {
        return numbers.items().stream().map(Json::text).collect(Collectors.joining(","));
    }

    private Element dataOf(Json layer) throws ProblemException {
        Json chunks = layer.get("chunks");
        String encoding = layer.get("encoding").string("");
        boolean base64 = encoding.equals("base64");
        Element data = chunks.items().isEmpty() ? cellsOf("data", layer, base64) : Element.ofJson("data", chunks);
        data.set(
                "encoding",
                encoding.isEmpty() ? "csv" : encoding,
                layer.get("encoding").place().line());
        copy(layer.get("compression"), "compression", data);
        for (Json object : chunks.items()) {
            Element chunk = cellsOf("chunk", object, base64);
            for (Json member : object.members()) {
                if (!member.key().equals("data")) {
                    translateOther(member, chunk);
                }
            }
            data.add(chunk);
        }
        return data;
    }

    private static Element cellsOf(String name, Json owner, boolean base64) throws ProblemException {
        Json cells = owner.get("data");
        Element element = Element.ofJson(name, cells);
        if (!cells.isNull()) {
            if (cells.type() != (base64 ? Json.Type.STRING : Json.Type.ARRAY)) {
                throw cells.error("\"data\" must be a list of tile numbers, or text if the encoding is base64");
            }
            long start = cells.place().valueStart();
            long end = cells.place().end();
            element.setSpans(
                    new ElementSpans(start, new Span(start, start + 1), start + 1, new Span(end - 1, end), 0, false));
        }
        return element;
    }

    private static void copy(Json value, String attribute, Element element) {
        element.set(attribute, value.text(), value.place().line());
    }
}
