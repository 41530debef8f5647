package org.tilewright.accelerator.internal;

import java.util.Objects;
import org.tilewright.model.Cell;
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

    public static void requirePattern(TileMap map, int width, long[] cells) {
        if (width < 1 || cells.length == 0 || cells.length % width != 0) {
            throw new IllegalArgumentException(cells.length + " cells are no pattern " + width + " wide");
        }
        requireBlock(map, new TileRect(0, 0, width, cells.length / width), cells);
    }

    private static IllegalArgumentException outside(String what, TileLayer layer) {
        TileRect area = layer.area();
        return new IllegalArgumentException(what + " layer \"" + layer.name() + "\", whose cells run from " + area.x()
                + "," + area.y() + " to " + (area.right() - 1) + "," + (area.bottom() - 1));
    }
}
