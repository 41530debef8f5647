package org.tilewright.formats.tiled.internal.csv;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.tilewright.model.Cell;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** Spells the cells of one map as fields, and notes what is lost in doing so. */
public final class CsvCells {
    private static final String EMPTY = "-1";
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",\r\n]");

    /** Spreadsheets evaluate these even between quotes. A lone sign, as in a map drawn in characters, is harmless. */
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-](?![\\d.]*$)");

    private final TileMap map;
    private final Map<Long, String> names = new HashMap<>();
    private final Set<Integer> numberedSlots = new HashSet<>();
    private final Set<String> losses = new LinkedHashSet<>();
    private long lastCell = Cell.EMPTY;
    private String lastField = EMPTY;

    /** A name that is a link is to start from {@code folder}. */
    public CsvCells(TileMap map, Path folder) {
        this.map = map;
        for (TilesetSlot slot : map.tilesets()) {
            slot.tileset().tileInfos().forEach((id, tile) -> {
                PropertyValue name = tile.custom().properties().byName().get("name");
                if (name instanceof PropertyValue.Scalar scalar) {
                    names.put(Cell.of(slot.slot(), id), scalar.text());
                } else if (name instanceof PropertyValue.FileLink file) {
                    names.put(
                            Cell.of(slot.slot(), id),
                            file.link().seenFrom(folder).text());
                }
            });
        }
    }

    /** Warnings about the cells that have been spelled so far. */
    public List<String> losses() {
        return List.copyOf(losses);
    }

    void append(long cell, StringBuilder line) {
        if (cell != lastCell) {
            lastCell = cell;
            lastField = cell == Cell.EMPTY ? EMPTY : fieldOf(cell);
        }
        line.append(lastField);
    }

    private String fieldOf(long cell) {
        String name = names.get(Cell.withoutFlags(cell));
        if (name != null) {
            return named(cell, name);
        }
        Tileset tileset = map.tileset(Cell.slot(cell));
        int id = Cell.tileId(cell);
        if (tileset == null
                || !(tileset.tiles().contains(id) || tileset.tileInfos().containsKey(id))) {
            losses.add("Cells whose tile is not in its tileset are written as empty");
            return EMPTY;
        }
        if (numberedSlots.add(Cell.slot(cell)) && numberedSlots.size() > 1) {
            losses.add("The layers use several tilesets, and CSV does not say which one a tile id belongs to");
        }
        // Signed, so a horizontal flip makes the number negative.
        return Integer.toString(id | (int) (cell & Cell.FLAGS));
    }

    private String named(long cell, String name) {
        if (cell != Cell.withoutFlags(cell)) {
            losses.add("Tiles with a \"name\" property are written without their flips");
        }
        if (FORMULA.matcher(name).lookingAt()) {
            losses.add("A spreadsheet would take the tile name \"" + name + "\" for a formula; import it as text");
        }
        // The round trip replaces half of a pair, for which UTF-8 has no bytes.
        String text = new String(name.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
