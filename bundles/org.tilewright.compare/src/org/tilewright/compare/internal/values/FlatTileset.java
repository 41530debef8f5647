package org.tilewright.compare.internal.values;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tilewright.model.TileInfo;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.WangSet;

/** A tileset without what follows from the rest, and with the order of its tiles as a value. */
public record FlatTileset(
        String name,
        int tileWidth,
        int tileHeight,
        TilesetInfo info,
        Map<Integer, TileInfo> tiles,
        Order tileOrder,
        List<WangSet> wangSets) {
    public static FlatTileset of(Tileset tileset) {
        return new FlatTileset(
                tileset.name(),
                tileset.tileWidth(),
                tileset.tileHeight(),
                tileset.info(),
                tileset.tileInfos(),
                Order.of(tileset.tileInfos().keySet()),
                tileset.wangSets());
    }

    public Tileset tileset() {
        Map<Integer, TileInfo> inOrder = new LinkedHashMap<>();
        tileOrder.arrange(tiles.keySet()).forEach(id -> inOrder.put(id, Objects.requireNonNull(tiles.get(id))));
        return Tileset.of(name, tileWidth, tileHeight, info, inOrder, wangSets);
    }

    /** Whether an id means another part of the sheet than it did. */
    public boolean isRecutFrom(FlatTileset old) {
        return !cutting().equals(old.cutting());
    }

    boolean saysOtherThingsOfTilesThan(FlatTileset old) {
        return !Edit.between(old.tiles, tiles).isEmpty()
                || !Edit.between(old.wangSets, wangSets).isEmpty();
    }

    private List<Integer> cutting() {
        return tileset().tiles() instanceof Tiles.Sheet sheet
                ? List.of(
                        tileWidth,
                        tileHeight,
                        sheet.margin(),
                        sheet.spacing(),
                        info.columns() > 0 ? info.columns() : sheet.columns())
                : List.of();
    }
}
