package org.tilewright.tools.internal;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Transaction;
import org.tilewright.accelerator.internal.LayerVersions;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Chunk;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.Plan;

/**
 * What a plan will do, to be shown.
 *
 * @param after the map with the plan done
 * @param ghost the tiles that it places, if it shows as those
 * @param marked cells to outline
 * @param missed cells that it cannot paint
 */
public record Outlook(TileMap after, @Nullable CellGrid ghost, Region marked, Region missed) {
    /** {@code placed} is the map with just the plan's own edits, and {@code edit} has those of reactors too. */
    static Outlook of(Plan plan, TileMap before, TileMap placed, Transaction edit, Runnable stopIfCancelled) {
        return new Outlook(
                edit.preview(),
                plan.showing() == Plan.Showing.RESULT ? null : placedTiles(before, placed, stopIfCancelled),
                plan.work().marked(),
                Remark.cellsOf(edit.remarks()));
    }

    boolean covers(TilePoint cell) {
        return marked.contains(cell.x(), cell.y()) || (ghost != null && ghost.get(cell.x(), cell.y()) != Cell.EMPTY);
    }

    /** Where several layers change, the top one counts. */
    private static CellGrid placedTiles(TileMap before, TileMap after, Runnable stopIfCancelled) {
        List<LayerVersions> layers = LayerVersions.of(before, after);
        int side = layers.isEmpty()
                ? CellGrid.DEFAULT_CHUNK_SIZE
                : layers.get(0).after().chunkSize();
        CellGridBuilder placed = CellGrid.empty(side).toBuilder();
        long[] cells = new long[side * side];
        for (LayerVersions layer : layers) {
            layer.after().forEachDifference(layer.before(), TileRect.EVERYWHERE, (x, y, chunk) -> {
                stopIfCancelled.run();
                Chunk old = layer.before().chunk(x, y);
                Chunk below = placed.get(x, y);
                if (below.isEmpty() && (old.isEmpty() || (old.isUniform() && chunk.isUniform()))) {
                    placed.put(x, y, chunk);
                } else {
                    Arrays.setAll(cells, i -> chunk.get(i) == old.get(i) ? below.get(i) : chunk.get(i));
                    placed.write(layer.after().areaOf(x, y), cells);
                }
            });
        }
        return placed.build();
    }
}
