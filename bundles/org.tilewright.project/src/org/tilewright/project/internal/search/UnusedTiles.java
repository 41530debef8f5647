package org.tilewright.project.internal.search;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tilewright.accelerator.TileIndex;
import org.tilewright.documents.Documents;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.internal.Detaching;
import org.tilewright.model.internal.Retiling;
import org.tilewright.project.Place;

/** Finds the tiles that no cell, object or template shows, and that are no frame of one which is shown. */
public final class UnusedTiles implements Query {
    /** By the tileset's file, and its slot there if it is embedded. */
    private final Map<List<Object>, Use> uses = new LinkedHashMap<>();

    @Override
    public void lookIn(Path file, Asset asset, Optional<TileIndex> index, Consumer<Hit> hits) {
        if (asset instanceof Tileset tileset) {
            useOf(file, 0, tileset);
        }
        AsMap.of(asset).map(Detaching::of).ifPresent(map -> {
            Map<Integer, Use> bySlot = new HashMap<>();
            map.tilesets()
                    .forEach(slot -> bySlot.put(
                            slot.slot(),
                            slot.link() == null
                                    ? useOf(file, slot.slot(), slot.tileset())
                                    : useOf(Documents.locate(slot.link().path()), 0, slot.tileset())));
            map.allLayers()
                    .forEach(layer -> Retiling.forEachTile(layer, cell -> {
                        Use use = bySlot.get(Cell.slot(cell));
                        if (use != null) {
                            use.ids.add(Cell.tileId(cell));
                        }
                    }));
        });
    }

    @Override
    public void finish(Consumer<Hit> hits) {
        for (Use use : uses.values()) {
            List.copyOf(use.ids)
                    .forEach(id -> use.tileset.infoOf(id).animation().forEach(frame -> use.ids.add(frame.tileId())));
            Tiles tiles = use.tileset.tiles();
            int[] unused = IntStream.range(0, tiles.count())
                    .map(tiles::idAt)
                    .filter(id -> !use.ids.contains(id))
                    .toArray();
            if (unused.length > 0) {
                hits.accept(Hit.ofTiles(
                        use.file,
                        Place.WHOLE.within("tileset", use.tileset.name()),
                        unused.length + " of " + tiles.count() + " unused: " + rangesOf(unused),
                        IntStream.of(unused).boxed().toList()));
            }
        }
    }

    private Use useOf(Path file, int slot, Tileset tileset) {
        return uses.computeIfAbsent(List.of(file, slot), unused -> new Use(file, tileset, new HashSet<>()));
    }

    private static String rangesOf(int[] ids) {
        StringJoiner ranges = new StringJoiner(", ");
        int first = 0;
        for (int i = 0; i < ids.length; i++) {
            if (i + 1 == ids.length || ids[i + 1] != ids[i] + 1) {
                ranges.add(ids[first] + (first == i ? "" : "-" + ids[i]));
                first = i + 1;
            }
        }
        return ranges.toString();
    }

    private record Use(Path file, Tileset tileset, Set<Integer> ids) {}
}
