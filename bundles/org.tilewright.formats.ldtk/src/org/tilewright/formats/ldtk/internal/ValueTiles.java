package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.CustomData;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TileInfo;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.internal.RuleMarks;

/** The tileset of an IntGrid layer: a square of one colour for each value, which says the value in its properties. */
final class ValueTiles implements TileSource {
    private static final int GREY = 0xFF80_8080;
    private static final int COLUMNS = 16;
    private static final long MAX_PIXELS = 1 << 26;

    private final String name;
    private final Path file;
    private final int tileSize;
    private final Output output;
    private final Map<Integer, Integer> idsByValue = new HashMap<>();
    private final Map<Integer, TileInfo> tiles = new TreeMap<>();
    private final List<Integer> colours = new ArrayList<>();
    private final List<RuleSet.Value> defined = new ArrayList<>();

    ValueTiles(String name, Json definition, int tileSize, Output output) throws ProblemException {
        this.name = name;
        this.tileSize = tileSize;
        this.output = output;
        file = output.newFile(name, "tsx");
        Map<Integer, String> groups = new HashMap<>();
        for (Json group : definition.get("intGridValuesGroups").items()) {
            int uid = group.get("uid").integer(0);
            groups.put(uid, Values.name(group.get("identifier"), String.valueOf(uid)));
        }
        for (Json value : definition.get("intGridValues").items()) {
            PropertyBag names = new PropertyBag()
                    .text("name", value.get("identifier").string(""))
                    .text("group", groups.getOrDefault(value.get("groupUid").integer(0), ""));
            // Old projects number their values by position.
            int number = value.get("value").integer(tiles.size() + 1);
            int colour = Values.colour(value.get("color"), GREY);
            if (number > 0 && !idsByValue.containsKey(number)) {
                defined.add(new RuleSet.Value(
                        number, Values.storable(value.get("identifier").string("")), colour));
            }
            add(number, colour, names, value);
        }
    }

    List<RuleSet.Value> defined() {
        return defined;
    }

    /** A value that the layer does not define gets a grey tile. */
    Tile tile(int value, Json where) throws ProblemException {
        Integer id = idsByValue.get(value);
        return new Tile(this, id == null ? add(value, GREY, new PropertyBag(), where) : id);
    }

    @Override
    public Path file() {
        return file;
    }

    @Override
    public Tileset finish() {
        int columns = Math.max(1, Math.min(COLUMNS, colours.size()));
        int rows = Math.max(1, (colours.size() + columns - 1) / columns);
        Png png = new Png(columns * tileSize, rows * tileSize, () -> (x, y) -> {
            int id = y / tileSize * columns + x / tileSize;
            return id < colours.size() ? colours.get(id) : 0;
        });
        TilesetInfo.Sheet sheet = new TilesetInfo.Sheet(output.addImage(name, png), 0, 0);
        return Tileset.of(name, tileSize, tileSize, TilesetInfo.of(sheet, CustomData.NONE), tiles, List.of());
    }

    private int add(int value, int colour, PropertyBag properties, Json where) throws ProblemException {
        int id = tiles.size();
        if ((id + 1L) * tileSize * tileSize > MAX_PIXELS) {
            throw where.error("The tiles for this layer's IntGrid values would have more pixels than 8192x8192");
        }
        idsByValue.put(value, id);
        colours.add(colour);
        tiles.put(
                id,
                TileInfo.NONE.withCustom(properties
                        .integer(RuleMarks.VALUE, value)
                        .colour(RuleMarks.COLOUR, colour)
                        .ofClass("")));
        return id;
    }
}
