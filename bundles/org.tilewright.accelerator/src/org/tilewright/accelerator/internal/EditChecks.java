package org.tilewright.accelerator.internal;

import org.tilewright.model.Cell;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;

/** Refuses edits that a map cannot take, naming the cause. Checks that pass allocate nothing. */
public final class EditChecks {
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
            Tileset tileset = map.tileset(Cell.slot(cell));
            throw new IllegalArgumentException(
                    tileset == null
                            ? "The map has no tileset in slot " + Cell.slot(cell)
                            : "Tileset \"" + tileset.name() + "\" has no tile " + Cell.tileId(cell));
        }
    }

    private static IllegalArgumentException outside(String what, TileLayer layer) {
        TileRect area = layer.area();
        return new IllegalArgumentException(what + " layer \"" + layer.name() + "\", whose cells run from " + area.x()
                + "," + area.y() + " to " + (area.right() - 1) + "," + (area.bottom() - 1));
    }
}
