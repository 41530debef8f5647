package org.tilewright.formats.ldtk.internal;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;

/** What a project defines once for all levels, by uid. */
final class Definitions {
    private final Output output;
    private final int defaultGrid;
    private final Map<Integer, Json> layers;
    private final Map<Integer, Json> entities;
    private final Map<Integer, Sheet> sheets = new HashMap<>();
    private final Map<ValuesKey, ValueTiles> valueTiles = new HashMap<>();

    Definitions(Json root, Pictures pictures, Output output, Losses losses) throws ProblemException {
        this.output = output;
        defaultGrid = Values.within(root.get("defaultGridSize"), 1, Values.GRID, 16);
        Json defs = root.get("defs");
        layers = byUid(defs.get("layers"));
        entities = byUid(defs.get("entities"));
        for (Map.Entry<Integer, Json> tileset : byUid(defs.get("tilesets")).entrySet()) {
            Sheet sheet = new Sheet(tileset.getValue(), pictures, output, losses);
            sheets.put(tileset.getKey(), sheet);
            output.add(sheet);
        }
    }

    int defaultGrid() {
        return defaultGrid;
    }

    /** An instance repeats all that is needed to draw it, so a definition that is missing reads as an empty one. */
    Json layer(Json uid) throws ProblemException {
        return layers.getOrDefault(uid.integer(-1), uid.get(""));
    }

    /** As {@link #layer}. */
    Json entity(Json uid) throws ProblemException {
        return entities.getOrDefault(uid.integer(-1), uid.get(""));
    }

    @Nullable
    Sheet sheet(Json uid) throws ProblemException {
        return sheets.get(uid.integer(-1));
    }

    ValueTiles valueTiles(LdtkLayer layer, int tileSize) throws ProblemException {
        ValuesKey key = new ValuesKey(layer.json().get("layerDefUid").integer(-1), tileSize);
        ValueTiles tiles = valueTiles.get(key);
        if (tiles == null) {
            String name = layer.name() + "-values" + (tileSize == layer.grid() ? "" : "-" + tileSize + "px");
            tiles = new ValueTiles(name, layer.definition(), tileSize, output);
            valueTiles.put(key, tiles);
            output.add(tiles);
        }
        return tiles;
    }

    private static Map<Integer, Json> byUid(Json list) throws ProblemException {
        Map<Integer, Json> all = new LinkedHashMap<>();
        for (Json definition : list.items()) {
            Json uid = definition.get("uid");
            if (all.put(Values.within(uid, 0, Integer.MAX_VALUE), definition) != null) {
                throw uid.error("Two " + list.key() + " have the uid " + uid.text());
            }
        }
        return all;
    }

    private record ValuesKey(int layerUid, int tileSize) {}
}
