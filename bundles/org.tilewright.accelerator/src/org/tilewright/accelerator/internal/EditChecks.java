package org.tilewright.accelerator.internal;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;

/** Refuses edits that a map cannot take, naming the cause. Checks that pass allocate nothing. */
public final class EditChecks {
    /** A billion cells at the default chunk size, whose patches take about 200 MB. */
    private static final int MAX_CHUNKS = 1 << 22;

    private EditChecks() {}

    public static void requireCell(TileMap map, int layerId, int x, int y, long cell) {
        TileLayer layer = map.tileLayer(layerId);
        if (!layer.area().contains(x, y)) {
            throw outside("Cell " + x + "," + y + " is outside", layer);
        }
        requireTile(map, cell);
    }

    public static void requireArea(TileMap map, int layerId, TileRect area) {
        TileLayer layer = map.tileLayer(layerId);
        if (!layer.area().contains(area)) {
            throw outside("Rectangle " + area + " reaches outside", layer);
        }
    }

    public static void requireTile(TileMap map, long cell) {
        if (!map.accepts(cell)) {
            requireSlot(map, cell);
            Tileset tileset = Objects.requireNonNull(map.tileset(Cell.slot(cell)));
            throw new IllegalArgumentException("Tileset \"" + tileset.name() + "\" has no tile " + Cell.tileId(cell));
        }
    }

    public static void requireChunkCount(long chunks) {
        if (chunks > MAX_CHUNKS) {
            throw new IllegalArgumentException("The area is too large: one edit can fill " + MAX_CHUNKS + " chunks");
        }
    }

    /** Weaker than {@link #requireTile}: a map may hold tiles that are beyond their tileset. */
    public static void requireSlot(TileMap map, long cell) {
        if (cell != Cell.EMPTY && map.tileset(Cell.slot(cell)) == null) {
            throw new IllegalArgumentException("The map has no tileset in slot " + Cell.slot(cell));
        }
    }

    /** A tile to look for. */
    public static void requireKind(TileMap map, long tile) {
        if (tile == Cell.EMPTY) {
            throw new IllegalArgumentException("The empty cell is not a tile");
        }
        requireSlot(map, tile);
    }

    public static void requireBlock(TileMap map, TileRect area, long[] cells) {
        if (cells.length != area.cellCount()) {
            throw new IllegalArgumentException(
                    "Rectangle " + area + " needs " + area.cellCount() + " cells, not " + cells.length);
        }
        for (long cell : cells) {
            requireTile(map, cell);
        }
    }

    /** Cuts anew the layers whose chunks are of another size. Two layers with one id are an error. */
    public static TileMap fitted(TileMap map, int chunkSize) {
        Set<Integer> ids = new HashSet<>();
        TileMap cut = map;
        for (Layer layer : map.allLayers()) {
            if (!ids.add(layer.id())) {
                throw new IllegalArgumentException("Two layers have id " + layer.id());
            }
            if (layer instanceof TileLayer tiles && tiles.cells().chunkSize() != chunkSize) {
                cut = cut.with(tiles.withCells(tiles.cells().withChunkSize(chunkSize)));
            }
        }
        return cut;
    }

    /** Whether edits that suit one version of a map suit the other too. */
    public static boolean takesSameEdits(TileMap before, TileMap after) {
        return before.tilesets().stream().allMatch(slot -> after.tileset(slot.slot()) != null)
                && before.tileLayers().stream()
                        .allMatch(layer -> after.findLayer(layer.id()).orElse(null) instanceof TileLayer kept
                                && kept.area().contains(layer.area()));
    }

    /** Whether a queued edit, which suited the map when it was checked, still has its place and its tileset. */
    static boolean stillSuits(TileMap map, int layerId, int x, int y, long cell) {
        return map.findLayer(layerId).orElse(null) instanceof TileLayer layer
                && layer.area().contains(x, y)
                && (cell == Cell.EMPTY || map.tileset(Cell.slot(cell)) != null);
    }

    private static IllegalArgumentException outside(String what, TileLayer layer) {
        TileRect area = layer.area();
        return new IllegalArgumentException(what + " layer \"" + layer.name() + "\", whose cells run from " + area.x()
                + "," + area.y() + " to " + (area.right() - 1) + "," + (area.bottom() - 1));
    }
}
