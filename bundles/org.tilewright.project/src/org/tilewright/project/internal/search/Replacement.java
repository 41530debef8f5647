package org.tilewright.project.internal.search;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Retiling;

/**
 * Turns one tile into another, or all tiles of a tileset into those of another. Flips stay.
 *
 * @param ids for a whole tileset: the new ids of those tiles that do not keep theirs
 */
public record Replacement(TileName from, TileName to, Map<Integer, Integer> ids) {
    private static final Pattern PAIR = Pattern.compile("(\\d{1,8})=(\\d{1,8})");

    /** Reads "3=7,7=3". Bad text is an {@link IllegalArgumentException} for the user. */
    static Map<Integer, Integer> parseIds(String text) {
        Map<Integer, Integer> ids = new HashMap<>();
        Pattern.compile("[,\\s]+")
                .splitAsStream(text)
                .filter(each -> !each.isEmpty())
                .forEach(each -> {
                    Matcher pair = PAIR.matcher(each);
                    if (!pair.matches()
                            || ids.put(Integer.valueOf(pair.group(1)), Integer.valueOf(pair.group(2))) != null) {
                        throw new IllegalArgumentException(
                                "Give each old id one new id, as in 3=7,7=3, and not \"" + each + "\"");
                    }
                });
        return ids;
    }

    boolean appliesTo(TileMap map) {
        return map.tilesets().stream().anyMatch(from::names);
    }

    /** How many cells and objects it changes. */
    long countIn(TileMap map) {
        Map<Integer, Boolean> stays =
                map.tilesets().stream().filter(from::names).collect(Collectors.toMap(TilesetSlot::slot, to::names));
        LongPredicate changes = cell -> stays.containsKey(Cell.slot(cell))
                && from.covers(Cell.tileId(cell))
                && (!stays.getOrDefault(Cell.slot(cell), false) || newId(Cell.tileId(cell)) != Cell.tileId(cell));
        long[] count = {0};
        for (Layer layer : map.allLayers()) {
            if (layer instanceof ObjectLayer objects) {
                count[0] += objects.objects().stream()
                        .mapToLong(MapObject::tile)
                        .filter(changes)
                        .count();
            } else if (layer instanceof TileLayer tiles) {
                int size = tiles.cells().chunkSize() * tiles.cells().chunkSize();
                tiles.cells().forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> {
                    boolean[] any = {false};
                    chunk.forEachValue(cell -> any[0] = any[0] || changes.test(cell));
                    count[0] += any[0]
                            ? IntStream.range(0, size)
                                    .mapToLong(chunk::get)
                                    .filter(changes)
                                    .count()
                            : 0;
                });
            }
        }
        return count[0];
    }

    /**
     * {@code outside} is the new tileset, for a map that does not have it. A tile that the new tileset lacks is an {@link
     * IllegalArgumentException}.
     */
    TileMap applyTo(TileMap map, Supplier<TilesetSlot> outside) {
        List<TilesetSlot> sources = map.tilesets().stream().filter(from::names).toList();
        if (sources.size() > 1) {
            throw from.ambiguous();
        }
        TilesetSlot old = sources.get(0);
        boolean whole = from.id().isEmpty();
        if (!whole && countIn(map) == 0) {
            return map;
        }
        List<TilesetSlot> named = to.names(old)
                ? List.of(old)
                : map.tilesets().stream().filter(to::names).toList();
        if (named.size() > 1) {
            throw to.ambiguous();
        }
        int free = map.tilesets().stream().mapToInt(TilesetSlot::slot).max().orElse(0) + 1;
        // A tileset that takes another's place takes its numbers too, so that the cells keep their text.
        TilesetSlot target = named.isEmpty()
                ? new TilesetSlot(
                        whole ? old.slot() : free,
                        outside.get().tileset(),
                        outside.get().link(),
                        whole ? old.firstGid() : 0)
                : named.get(0);
        TileMap retiled = new Retiling(old.slot(), tile -> {
                    int id = newId(Cell.tileId(tile));
                    if (from.covers(Cell.tileId(tile))
                            && !target.tileset().tiles().contains(id)) {
                        throw new IllegalArgumentException(
                                "Tileset \"" + target.tileset().name() + "\" has no tile " + id);
                    }
                    return from.covers(Cell.tileId(tile)) ? Cell.of(target.slot(), id) : tile;
                })
                .apply(map);
        Map<Integer, TilesetSlot> slots = new LinkedHashMap<>();
        map.tilesets().forEach(slot -> slots.put(slot.slot(), slot));
        slots.put(target.slot(), target);
        slots.keySet().removeIf(slot -> whole && slot == old.slot() && slot != target.slot());
        return retiled.withTilesets(List.copyOf(slots.values()));
    }

    private int newId(int id) {
        return to.id().orElse(ids.getOrDefault(id, id));
    }
}
