package org.tilewright.project.internal.search;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.tilewright.accelerator.TileIndex;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Detaching;
import org.tilewright.project.Place;

/** Finds a tile, flipped or not, or all tiles of a tileset, in cells, objects and templates. */
public final class TileQuery implements Query {
    private final TileName wanted;
    private boolean known;

    public TileQuery(TileName wanted) {
        this.wanted = wanted;
    }

    @Override
    public void lookIn(Path file, Asset asset, Optional<TileIndex> index, Consumer<Hit> hits) {
        AsMap.of(asset)
                .map(Detaching::of)
                .ifPresent(map -> map.tilesets().stream().filter(wanted::names).forEach(slot -> {
                    known = true;
                    LongPredicate matches = cell -> Cell.slot(cell) == slot.slot() && wanted.covers(Cell.tileId(cell));
                    LongFunction<String> text = cell ->
                            TileName.of(slot) + ":" + Cell.tileId(cell) + ((cell & Cell.FLAGS) == 0 ? "" : ", flipped");
                    for (Layer layer : map.allLayers()) {
                        if (layer instanceof ObjectLayer objects) {
                            objects.objects().stream()
                                    .filter(object -> matches.test(object.tile()))
                                    .forEach(object -> hits.accept(
                                            new Hit(file, Place.of(layer, object), text.apply(object.tile()))));
                        } else if (layer instanceof TileLayer tiles && ((TileMap) asset).tileset(slot.slot()) != null) {
                            Place place = Place.of(layer);
                            chunksOf(tiles, slot, index.orElseThrow())
                                    .forEach(area -> forEachCell(area, (x, y) -> {
                                        long cell = tiles.cells().get(x, y);
                                        if (matches.test(cell)) {
                                            hits.accept(new Hit(file, place.at(x, y), text.apply(cell)));
                                        }
                                    }));
                        }
                    }
                }));
    }

    @Override
    public void finish(Consumer<Hit> hits) {
        if (!known) {
            throw wanted.unknown();
        }
    }

    private Stream<TileRect> chunksOf(TileLayer layer, TilesetSlot slot, TileIndex index) {
        return (wanted.id().isPresent()
                        ? index.chunksWith(
                                layer.id(), Cell.of(slot.slot(), wanted.id().getAsInt()))
                        : index.occupiedChunks(layer.id()))
                .stream().sorted(Comparator.comparingInt(TileRect::y).thenComparingInt(TileRect::x));
    }

    private static void forEachCell(TileRect area, Region.CellVisitor visitor) {
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                visitor.visit(x, y);
            }
        }
    }
}
