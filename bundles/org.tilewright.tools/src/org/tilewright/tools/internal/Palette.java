package org.tilewright.tools.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tilewright.model.Cell;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tiles;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.Stamp;

/** A tileset laid out as a grid to pick from. Tile sizes are pixels. */
public record Palette(TilesetSlot tileset, int columns, int tileWidth, int tileHeight) {
    private static final int COLLECTION_TILE_PIXELS = 48;

    /** A sheet keeps its own columns; a collection gets as many as fit in {@code widthPixels}. */
    public static Palette of(TilesetSlot tileset, int widthPixels) {
        if (tileset.tileset().tiles() instanceof Tiles.Sheet sheet) {
            return new Palette(tileset, Math.max(1, sheet.columns()), sheet.tileWidth(), sheet.tileHeight());
        }
        int columns = Math.max(1, widthPixels / COLLECTION_TILE_PIXELS);
        return new Palette(tileset, columns, COLLECTION_TILE_PIXELS, COLLECTION_TILE_PIXELS);
    }

    public TileRect area() {
        return new TileRect(0, 0, columns, (tiles().count() + columns - 1) / columns);
    }

    /** Empty where there is no tile. */
    public long cellAt(int column, int row) {
        int position = row * columns + column;
        return area().contains(column, row) && position < tiles().count()
                ? Cell.of(tileset.slot(), tiles().idAt(position))
                : Cell.EMPTY;
    }

    /** {@code selection} must not be empty. */
    public Stamp stampOf(TileRect selection) {
        long[] cells = new long[Math.toIntExact(selection.cellCount())];
        Arrays.setAll(cells, i -> cellAt(selection.x() + i % selection.width(), selection.y() + i / selection.width()));
        return Stamp.of(selection.width(), cells);
    }

    /** The part of this palette that {@code stamp} is a copy of, or an empty rectangle. */
    public TileRect selectionOf(Stamp stamp) {
        long corner = stamp.get(0, 0);
        for (int position = 0; Cell.slot(corner) == tileset.slot() && position < tiles().count(); position++) {
            if (tiles().idAt(position) == Cell.tileId(corner)) {
                TileRect selection = new TileRect(
                        position % columns,
                        position / columns,
                        stamp.area().width(),
                        stamp.area().height());
                return area().contains(selection) && matches(stamp, selection) ? selection : TileRect.NONE;
            }
        }
        return TileRect.NONE;
    }

    private boolean matches(Stamp stamp, TileRect selection) {
        return IntStream.range(0, (int) selection.cellCount()).allMatch(i -> {
            int column = i % selection.width();
            int row = i / selection.width();
            return Cell.withoutFlags(stamp.get(column, row)) == cellAt(selection.x() + column, selection.y() + row);
        });
    }

    private Tiles tiles() {
        return tileset.tileset().tiles();
    }
}
