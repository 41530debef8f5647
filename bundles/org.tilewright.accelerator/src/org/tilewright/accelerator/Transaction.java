package org.tilewright.accelerator;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.internal.Aside;
import org.tilewright.accelerator.internal.ChunkPatch;
import org.tilewright.accelerator.internal.DirtyTable;
import org.tilewright.accelerator.internal.EarlyReactor;
import org.tilewright.accelerator.internal.EditChecks;
import org.tilewright.accelerator.internal.Flood;
import org.tilewright.accelerator.internal.LayerPatch;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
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

    /** What edits are checked against: the map at the start, or after the latest {@link #change}. */
    private TileMap base;

    /** Edits in the order given. A preview closes the last table, so that the next preview applies only what is new. */
    private final List<UnaryOperator<TileMap>> closed = new ArrayList<>();

    private DirtyTable dirty;
    private final List<Aside> asides = new ArrayList<>();

    /** The last preview, and the map that it was made from. */
    private @Nullable Change previewed;

    private final List<Remark> remarks = new ArrayList<>();
    /** How many edits were closed when the early reactors last had nothing to add. */
    private int settled = -1;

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
        EditChecks.requireCell(base, layerId, x, y, cell);
        TileLayer layer = preview().tileLayer(layerId);
        if (cell != layer.cells().get(x, y)) {
            Flood.from(base.grid(), layer, x, y, Progress.IGNORED).paint(cell, patch(layerId));
        }
        return this;
    }

    /** Paints the part of {@code where} that lies in the layer. {@code progress} may cancel it. */
    public Transaction paint(int layerId, Region where, Ink ink, Progress progress) {
        int side = committer.chunkSize();
        DirtyTable painted = new DirtyTable(side);
        LayerPatch patch = painted.layer(layerId);
        where.within(base.tileLayer(layerId).area()).bits().forEachChunk(side, progress, (chunkX, chunkY, rows) -> {
            Chunk source = ink.chunkAt(chunkX, chunkY, side);
            if (!source.isEmpty()) {
                source.forEachValue(cell -> EditChecks.requireSlot(base, cell));
                patch.overlay(chunkX, chunkY, source, rows);
            }
        });
        return add(painted);
    }

    /** Empties the cells of {@code where} that {@link #preview} has tiles in now. {@code progress} may cancel it. */
    public Transaction erase(int layerId, Region where, Progress progress) {
        CellGrid cells = preview().tileLayer(layerId).cells();
        DirtyTable erased = new DirtyTable(committer.chunkSize());
        LayerPatch patch = erased.layer(layerId);
        where.within(base.tileLayer(layerId).area())
                .bits()
                .forEachChunk(committer.chunkSize(), progress, (chunkX, chunkY, rows) -> {
                    if (!cells.chunk(chunkX, chunkY).isEmpty()) {
                        patch.copy(chunkX, chunkY, Chunk.EMPTY, rows);
                    }
                });
        return add(erased);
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
        return change(map -> map.withVisible(layerId, visible));
    }

    /**
     * Changes anything: layers, tilesets, the grid. The function runs now, and again if the map changes before the
     * commit. It must leave no tile outside its layer or without its tileset. Later edits apply to its result.
     */
    public Transaction change(UnaryOperator<TileMap> change) {
        UnaryOperator<TileMap> fitted = map -> EditChecks.fitted(change.apply(map), committer.chunkSize());
        TileMap changed = fitted.apply(preview());
        previewed = new Change(Objects.requireNonNull(previewed).before(), changed);
        closed.add(fitted);
        base = changed;
        return this;
    }

    /**
     * Makes something outside the map, such as a selection, part of the undo step. On the owner's thread and after the
     * map has changed, the commit and each redo run {@code apply}, and each undo runs {@code revert}.
     */
    public Transaction alongside(Runnable apply, Runnable revert) {
        requirePending();
        asides.add(new Aside(apply, revert));
        return this;
    }

    /**
     * The current map with these edits, before any reactor's. If neither changes until {@link #commit}, that reuses
     * it, so previewing on a worker takes the work off the owner.
     */
    public TileMap preview() {
        requirePending();
        TileMap map = current.get();
        TileMap result = previewed != null && previewed.before().equals(map) ? previewed.after() : applyClosed(map);
        UnaryOperator<TileMap> latest = applying(dirty);
        if (dirty.chunkCount() > 0) {
            result = latest.apply(result);
            closed.add(latest);
            dirty = new DirtyTable(committer.chunkSize());
        }
        previewed = new Change(map, result);
        return result;
    }

    /**
     * Commits what is queued and then this. Owner only. If nothing changes, there is no change and no undo step. If
     * a layer or a tileset has gone or shrunk since it began, that is an {@link IllegalArgumentException}.
     */
    public void commit() {
        requirePending();
        committer.flush();
        TileMap edited = preview();
        drop();
        committer.commit(name, edited, asides, closed.size() == settled);
        remarks.forEach(committer::tell);
    }

    /** The commit passes it on, even if nothing changes. Not API. */
    public Transaction remark(Remark remark) {
        remarks.add(remark);
        return this;
    }

    /** Not API. */
    public List<Remark> remarks() {
        return List.copyOf(remarks);
    }

    /** Has the early reactors add their edits now, which spares the owner that work. Not API. */
    public Transaction anticipate(Progress progress) {
        for (EarlyReactor reactor : committer.earlyReactors()) {
            TileMap edited = preview();
            TileMap before = Objects.requireNonNull(previewed).before();
            if (closed.size() != settled && !edited.equals(before)) {
                reactor.react(new Change(before, edited), this, progress);
            }
        }
        return settle();
    }

    /** Says that the early reactors have nothing to add to the result as it is now. Not API. */
    public Transaction settle() {
        preview();
        settled = closed.size();
        return this;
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

    /** Edits that may fail halfway have a table of their own, which is added only when it is whole. */
    private Transaction add(DirtyTable table) {
        TileMap before = preview();
        UnaryOperator<TileMap> step = applying(table);
        previewed = new Change(Objects.requireNonNull(previewed).before(), step.apply(before));
        closed.add(step);
        return this;
    }

    private UnaryOperator<TileMap> applying(DirtyTable table) {
        TileMap checked = base;
        return map -> {
            if (!checked.equals(map) && !EditChecks.takesSameEdits(checked, map)) {
                throw new IllegalArgumentException(
                        "The map has lost a layer, a tileset or cells since this edit began");
            }
            return table.applyTo(map);
        };
    }

    private TileMap applyClosed(TileMap map) {
        TileMap result = map;
        for (UnaryOperator<TileMap> step : closed) {
            result = step.apply(result);
        }
        return result;
    }
}
