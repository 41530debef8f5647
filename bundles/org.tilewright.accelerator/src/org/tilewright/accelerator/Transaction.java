package org.tilewright.accelerator;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.internal.ChunkPatch;
import org.tilewright.accelerator.internal.DirtyTable;
import org.tilewright.accelerator.internal.EditChecks;
import org.tilewright.accelerator.internal.FillPattern;
import org.tilewright.accelerator.internal.Flood;
import org.tilewright.accelerator.internal.LayerPatch;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Progress;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/**
 * Edits, to any layers, that commit whole or not at all. Fill it on any one thread at a time, then commit it on the
 * owner's. It writes only the cells that it was given, so edits committed in the meantime survive. A call that fails
 * adds nothing.
 */
public final class Transaction {
    private final Committer committer;
    private final String name;
    private final Supplier<TileMap> current;
    private final TileMap base;
    /** Edits in the order given. A preview closes the last table, so that the next preview applies only what is new. */
    private final List<DirtyTable> closedTables = new ArrayList<>();

    private DirtyTable dirty;
    private final Map<Integer, Boolean> visibility = new LinkedHashMap<>();
    /** The last preview, and the map that it was made from. */
    private @Nullable Change previewed;

    private boolean pending = true;

    Transaction(Committer committer, String name, Supplier<TileMap> current) {
        this.committer = committer;
        this.name = name;
        this.current = current;
        base = current.get();
        dirty = new DirtyTable(committer.chunkSize());
    }

    public Transaction set(int layerId, int x, int y, long cell) {
        EditChecks.requireCell(base, layerId, x, y, cell);
        patch(layerId).set(x, y, ChunkPatch.ANY, cell);
        return this;
    }

    /** Writes a block of cells, given row by row. {@link CellGrid#read} reads one. */
    public Transaction write(int layerId, TileRect area, long[] cells) {
        EditChecks.requireArea(base, layerId, area);
        EditChecks.requireBlock(base, area, cells);
        patch(layerId).write(area, cells);
        return this;
    }

    /** Filling all of an infinite layer is possible only with the empty cell. */
    public Transaction fill(int layerId, TileRect area, long cell) {
        EditChecks.requireArea(base, layerId, area);
        EditChecks.requireTile(base, cell);
        boolean clearsAllThereIs = cell == Cell.EMPTY && area.equals(TileRect.EVERYWHERE);
        TileRect filled =
                clearsAllThereIs ? preview().tileLayer(layerId).cells().bounds() : area;
        EditChecks.requireChunkCount(
                filled.inBlocksOf(committer.chunkSize(), committer.chunkSize()).cellCount());
        patch(layerId).fill(filled, cell);
        return this;
    }

    /**
     * Fills the cells that equal the one at x,y and are joined to it by their sides, as {@link #preview} has them now.
     * On an infinite map it stops at the box around the layer's tiles and that cell.
     */
    public Transaction floodFill(int layerId, int x, int y, long cell) {
        return floodFill(layerId, x, y, 1, new long[] {cell}, Progress.IGNORED);
    }

    /**
     * Flood fills with a block of cells, given row by row, that repeats from the map's origin. The empty cells of a
     * block with more than one keep the flooded tile. {@code progress} may cancel it.
     */
    public Transaction floodFill(int layerId, int x, int y, int patternWidth, long[] pattern, Progress progress) {
        EditChecks.requireCell(base, layerId, x, y, Cell.EMPTY);
        EditChecks.requirePattern(base, patternWidth, pattern);
        TileLayer layer = preview().tileLayer(layerId);
        if (pattern.length > 1 || pattern[0] != layer.cells().get(x, y)) {
            Flood flood = Flood.from(layer, x, y, progress);
            flood.paint(
                    new FillPattern(patternWidth, pattern, layer.cells().get(x, y), committer.chunkSize()),
                    patch(layerId));
        }
        return this;
    }

    /**
     * Turns one tile into another wherever {@link #preview} has it in a layer now. Each cell keeps its flips; the flips
     * of both arguments are ignored. {@code to} may be the empty cell.
     */
    public Transaction replaceTile(int layerId, long from, long to) {
        EditChecks.requireKind(base, from);
        EditChecks.requireTile(base, to);
        CellGrid cells = preview().tileLayer(layerId).cells();
        patch(layerId).replaceTile(cells, Cell.withoutFlags(from), Cell.withoutFlags(to));
        return this;
    }

    public Transaction setVisible(int layerId, boolean visible) {
        requirePending();
        visibility.put(base.layer(layerId).id(), visible);
        return this;
    }

    /**
     * The current map with these edits, before any reactor's. If neither changes until {@link #commit}, that reuses
     * it, so previewing on a worker takes the work off the owner.
     */
    public TileMap preview() {
        requirePending();
        TileMap map = current.get();
        TileMap result =
                previewed != null && previewed.before().equals(map) ? previewed.after() : applyClosedTables(map);
        if (dirty.chunkCount() > 0) {
            result = dirty.applyTo(result);
            closedTables.add(dirty);
            dirty = new DirtyTable(committer.chunkSize());
        }
        for (Map.Entry<Integer, Boolean> entry : visibility.entrySet()) {
            if (result.layer(entry.getKey()).info().visible() != entry.getValue()) {
                result = result.withVisible(entry.getKey(), entry.getValue());
            }
        }
        previewed = new Change(map, result);
        return result;
    }

    /** Commits what is queued and then this. Owner only. If nothing changes, there is no change and no undo step. */
    public void commit() {
        requirePending();
        committer.flush();
        TileMap edited = preview();
        drop();
        committer.commit(name, edited);
    }

    /** Ends the transaction without effect. Forgetting it does the same. */
    public void drop() {
        pending = false;
        previewed = null;
    }

    boolean isPending() {
        return pending;
    }

    private LayerPatch patch(int layerId) {
        requirePending();
        return dirty.layer(layerId);
    }

    private void requirePending() {
        committer.requireOpen();
        if (!pending) {
            throw new IllegalStateException("The transaction has been committed or dropped");
        }
    }

    private TileMap applyClosedTables(TileMap map) {
        TileMap result = map;
        for (DirtyTable table : closedTables) {
            result = table.applyTo(result);
        }
        return result;
    }
}
