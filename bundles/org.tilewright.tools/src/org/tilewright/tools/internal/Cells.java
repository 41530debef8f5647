package org.tilewright.tools.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.accelerator.internal.Scratch;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Chunk;
import org.tilewright.model.Layer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Bitplane;
import org.tilewright.model.internal.Shares;
import org.tilewright.tools.LayerChoice;

/** Goes between regions and the tiles in them, a chunk at a time. */
public final class Cells {
    private Cells() {}

    /** A grid that has the ink within {@code where}, and nothing else. Whole chunks are shared with the ink. */
    public static CellGrid of(Region where, Ink ink, int side, Progress progress) {
        CellGridBuilder grid = CellGrid.empty(side).toBuilder();
        long[] cells = new long[side * side];
        where.bits().forEachChunk(side, progress, (chunkX, chunkY, rows) -> {
            Chunk chunk = ink.chunkAt(chunkX, chunkY, side);
            if (!chunk.isEmpty() && !Arrays.stream(rows).allMatch(row -> Long.bitCount(row) == side)) {
                chunk.read(0, cells, 0, cells.length);
                Arrays.setAll(cells, i -> (rows[i / side] >>> (i % side) & 1) == 0 ? Cell.EMPTY : cells[i]);
                chunk = Scratch.of(side).pack(cells);
            }
            grid.put(chunkX, chunkY, chunk);
        });
        return grid.build();
    }

    /** The part of a grid that lies in a region. */
    public static CellGrid within(Region where, CellGrid cells, Progress progress) {
        return of(where, Ink.from(cells, Shift.by(0, 0)), cells.chunkSize(), progress);
    }

    /** The cells that pass a test, which the empty cell must fail. */
    public static Region where(CellGrid cells, LongPredicate test, Progress progress) {
        int side = cells.chunkSize();
        Bitplane found = new Bitplane();
        long chunks = cells.chunksOf(cells.bounds()).cellCount();
        int[] seen = {0};
        cells.forEachChunk(TileRect.EVERYWHERE, (chunkX, chunkY, chunk) -> {
            progress.report((double) seen[0]++ / chunks);
            boolean[] any = {false};
            chunk.forEachValue(value -> any[0] |= test.test(value));
            for (int y = 0; y < side && any[0]; y++) {
                long row = 0;
                for (int x = 0; x < side; x++) {
                    row |= test.test(chunk.get(y * side + x)) ? 1L << x : 0;
                }
                found.addRow(chunkX * side, chunkY * side + y, row);
            }
        });
        return Region.of(found);
    }

    /** All of a finite map, or the box around an infinite one's tiles. */
    public static TileRect extentOf(TileMap map) {
        return map.grid().infinite() ? filledBounds(map) : map.grid().area();
    }

    /** The box around the tiles of all layers. It visits every chunk. */
    public static TileRect filledBounds(TileMap map) {
        return map.tileLayers().stream()
                .map(layer -> layer.cells().filledBounds())
                .reduce(TileRect.NONE, TileRect::union);
    }

    /** Those of the layers that can be painted in the edit's turn: an earlier edit may have locked or deleted one. */
    public static List<TileLayer> paintable(Transaction edit, List<TileLayer> layers) {
        Set<Integer> ids = paintableIds(edit);
        return layers.stream().filter(layer -> ids.contains(layer.id())).toList();
    }

    public static Set<Integer> paintableIds(Transaction edit) {
        return edit.preview().effectiveLayers().stream()
                .filter(LayerChoice::isPaintable)
                .map(Layer::id)
                .collect(Collectors.toSet());
    }

    /** On those of the layers that are {@link #paintable}. */
    public static void erase(Transaction edit, List<TileLayer> layers, Region where, Progress progress) {
        Shares.forEach(paintable(edit, layers), progress, (layer, share) -> edit.erase(layer.id(), where, share));
    }
}
