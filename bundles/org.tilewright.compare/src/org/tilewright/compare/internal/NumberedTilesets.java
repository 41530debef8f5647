package org.tilewright.compare.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilewright.model.Cell;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Link;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Retiling;

/** Tilesets, by their slots. */
final class NumberedTilesets implements Numbered {
    @Override
    public List<Integer> idsIn(TileMap map) {
        return map.tilesets().stream().map(TilesetSlot::slot).toList();
    }

    @Override
    public int nextIdIn(TileMap map) {
        return 1;
    }

    @Override
    public Map<Integer, Integer> lineage(TileMap from, TileMap to) {
        return alike(from.tilesets(), to.tilesets())
                .by(slot -> Optional.of(artOf(slot.tileset()))
                        .filter(art -> !slot.tileset().images().isEmpty()))
                .where((one, other) ->
                        (one.tileset().isMissing() || other.tileset().isMissing())
                                && fileNameOf(one).equals(fileNameOf(other)))
                .by(slot -> Optional.of(List.of(slot.tileset().name(), fileNameOf(slot))))
                .where((one, other) -> (one.link() == null || other.link() == null)
                        && one.tileset().name().equals(other.tileset().name()))
                .where((one, other) ->
                        one.firstGid() == other.firstGid() && paintsAlike(from, one.slot(), to, other.slot()))
                .pairs();
    }

    @Override
    public Map<Integer, Integer> twins(TileMap from, Set<Integer> newThere, TileMap to, Set<Integer> newHere) {
        return alike(
                        from.tilesets().stream()
                                .filter(slot -> newThere.contains(slot.slot()))
                                .toList(),
                        to.tilesets().stream()
                                .filter(slot -> newHere.contains(slot.slot()))
                                .toList())
                .pairs();
    }

    @Override
    public TileMap renumbered(TileMap map, Map<Integer, Integer> ids) {
        return new Retiling(ids::containsKey, tile -> Cell.inSlot(ids.getOrDefault(Cell.slot(tile), 0), tile))
                .apply(map)
                .withTilesets(map.tilesets().stream()
                        .map(each -> new TilesetSlot(
                                ids.getOrDefault(each.slot(), each.slot()),
                                each.tileset(),
                                each.link(),
                                each.firstGid()))
                        .toList());
    }

    private static Pairing<TilesetSlot> alike(List<TilesetSlot> from, List<TilesetSlot> to) {
        return new Pairing<>(from, to, TilesetSlot::slot)
                .by(slot -> Optional.ofNullable(slot.link()).map(Link::path))
                .by(slot -> Optional.ofNullable(slot.link()).map(Link::text))
                .by(slot -> Optional.of(List.of(slot.tileset().name(), artOf(slot.tileset())))
                        .filter(key -> slot.link() == null));
    }

    private static String fileNameOf(TilesetSlot slot) {
        return slot.link() == null ? "" : String.valueOf(slot.link().path().getFileName());
    }

    private static List<Object> artOf(Tileset tileset) {
        return List.of(
                tileset.tileWidth(),
                tileset.tileHeight(),
                tileset.images().stream()
                        .map(image -> image instanceof ImageSource.Embedded embedded
                                ? embedded.base64()
                                : String.valueOf(image.file().getFileName()))
                        .toList());
    }

    /** A tileset whose file was renamed is known only by this: most of its cells have kept their tile ids. */
    private static boolean paintsAlike(TileMap from, int slot, TileMap to, int otherSlot) {
        long[] balance = {0};
        for (TileLayer layer : from.tileLayers()) {
            if (to.findLayer(layer.id()).orElse(null) instanceof TileLayer other) {
                int side = layer.cells().chunkSize();
                layer.cells().forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> {
                    for (int i = 0; i < side * side; i++) {
                        if (Cell.slot(chunk.get(i)) == slot) {
                            balance[0] += other.cells().get(x * side + i % side, y * side + i / side)
                                            == Cell.inSlot(otherSlot, chunk.get(i))
                                    ? 1
                                    : -1;
                        }
                    }
                });
            }
        }
        return balance[0] > 0;
    }
}
