package org.tilewright.tools.internal.stamps;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.tilesets.ColumnRemap;
import org.tilewright.tools.internal.tilesets.Cutting;

/** Gives tiles the ids that their pictures have once sheets have other columns. Tiles of lost columns are cleared. */
record Renumbering(Map<Integer, ColumnRemap> bySlot) {
    /** For those of the tilesets whose {@code successor} is a sheet that is cut alike, into other columns. */
    static Renumbering of(List<TilesetSlot> tilesets, Function<TilesetSlot, Optional<TilesetSlot>> successor) {
        Map<Integer, ColumnRemap> bySlot = new HashMap<>();
        for (TilesetSlot old : tilesets) {
            successor
                    .apply(old)
                    .map(TilesetSlot::tileset)
                    .filter(now -> Cutting.of(now).equals(Cutting.of(old.tileset())))
                    .flatMap(now -> ColumnRemap.between(columnsOf(old.tileset()), columnsOf(now)))
                    .ifPresent(remap -> bySlot.put(old.slot(), remap));
        }
        return new Renumbering(bySlot);
    }

    /** 0 unless it is a sheet. */
    static int columnsOf(Tileset tileset) {
        return tileset.tiles() instanceof Tiles.Sheet sheet ? sheet.columns() : 0;
    }

    boolean isNone() {
        return bySlot.isEmpty();
    }

    /** Cells outside {@code shape} may be dropped. */
    CellGrid applyTo(CellGrid cells, Region shape, Progress progress) {
        return isNone() ? cells : Cells.of(shape, (x, y) -> applyTo(cells.get(x, y)), cells.chunkSize(), progress);
    }

    private long applyTo(long cell) {
        ColumnRemap remap = bySlot.get(Cell.slot(cell));
        if (remap == null) {
            return cell;
        }
        int id = remap.applyAsInt(Cell.tileId(cell));
        return id < 0 ? Cell.EMPTY : Cell.of(Cell.slot(cell), id) | (cell & Cell.FLAGS);
    }
}
