package org.tilewright.compare.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.compare.internal.values.FlatMap;
import org.tilewright.compare.internal.values.FlatTileset;
import org.tilewright.compare.internal.values.TilesetEntry;
import org.tilewright.model.Cell;
import org.tilewright.model.internal.Retiling;

/** Keeps in a merged map the tilesets, and the tiles of embedded collections, that one side has removed and the other uses. */
final class UsedTiles {
    private UsedTiles() {}

    /** It changes the table of {@code merged}. Returns the path of each thing that it put back, and whether their side had removed it. */
    static Map<List<Object>, Boolean> keepIn(FlatMap merged, FlatMap ours, FlatMap theirs) {
        Map<List<Object>, Boolean> kept = new LinkedHashMap<>();
        for (FlatMap side : List.of(ours, theirs)) {
            boolean byThem = side.equals(ours);
            side.tilesets().forEach((slot, entry) -> {
                TilesetEntry now = merged.tilesets().get(slot);
                FlatTileset own = entry.embedded();
                FlatTileset left = now == null ? null : now.embedded();
                if (now == null && !idsUsedIn(merged, slot).isEmpty()) {
                    merged.tilesets().put(slot, entry);
                    kept.put(List.of(FlatMap.TILESETS, slot), byThem);
                } else if (own != null
                        && left != null
                        && own.info().sheet() == null
                        && !left.tiles().keySet().containsAll(own.tiles().keySet())) {
                    List<Edit> back = idsUsedIn(merged, slot).stream()
                            .filter(id ->
                                    own.tiles().containsKey(id) && !left.tiles().containsKey(id))
                            .map(id ->
                                    new Edit(List.of("tiles", id), own.tiles().get(id)))
                            .toList();
                    merged.tilesets().put(slot, new TilesetEntry(null, (FlatTileset) Edit.apply(left, back)));
                    back.forEach(edit -> kept.put(
                            List.of(FlatMap.TILESETS, slot, "tiles", edit.path().get(1)), byThem));
                }
            });
        }
        return kept;
    }

    private static Set<Integer> idsUsedIn(FlatMap map, int slot) {
        Set<Integer> ids = new TreeSet<>();
        map.map(List.of())
                .allLayers()
                .forEach(layer -> Retiling.forEachTile(layer, cell -> {
                    if (Cell.slot(cell) == slot) {
                        ids.add(Cell.tileId(cell));
                    }
                }));
        return ids;
    }
}
