package org.tilewright.formats.ldtk.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;

/** Reads the custom data and the enum tags of a tileset's tiles. */
final class TileNotes {
    private TileNotes() {}

    /** By LDtk's tile id. */
    static Map<Integer, CustomData> read(Json tileset, Losses losses) throws ProblemException {
        Map<Integer, PropertyBag> bags = new TreeMap<>();
        for (Json entry : tileset.get("customData").items()) {
            bags.computeIfAbsent(idOf(entry.get("tileId")), id -> new PropertyBag())
                    .usersText("ldtk.data", entry.get("data"), "", losses);
        }
        Map<Integer, List<Json>> tags = new TreeMap<>();
        for (Json tag : tileset.get("enumTags").items()) {
            Json value = tag.get("enumValueId");
            for (Json tile : tag.get("tileIds").items()) {
                tags.computeIfAbsent(idOf(tile), id -> new ArrayList<>()).add(value);
            }
        }
        tags.forEach((tile, values) ->
                bags.computeIfAbsent(tile, id -> new PropertyBag()).tags(values));
        Map<Integer, CustomData> notes = new TreeMap<>();
        bags.forEach((tile, bag) -> notes.put(tile, bag.ofClass("")));
        return notes;
    }

    private static int idOf(Json id) throws ProblemException {
        return Values.within(id, 0, Cell.MAX_TILE_ID);
    }
}
