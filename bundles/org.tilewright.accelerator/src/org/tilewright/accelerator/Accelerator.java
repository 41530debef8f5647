package org.tilewright.accelerator;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.internal.ChangeReader;
import org.tilewright.accelerator.internal.ChunkPatch;
import org.tilewright.accelerator.internal.EditChecks;
import org.tilewright.accelerator.internal.Indexer;
import org.tilewright.accelerator.internal.Preparer;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.model.Cell;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/**
 * Holds the current version of a map and makes the next ones. Any thread may read the map and queue edits; only the
 * {@link Owner} commits. Bad use fails in the caller and changes nothing: a bad cell, layer or tile with an
 * {@link IllegalArgumentException}, and the wrong thread or a closed accelerator with an {@link IllegalStateException}.
 */
public final class Accelerator implements AutoCloseable {
    private final Owner owner;
    private final Settings settings;
    private final Committer committer;
    private final History history;
    private final TileIndex index;
    private final List<Preparer> preparers = new CopyOnWriteArrayList<>();

    Accelerator(
            TileMap map,
            Owner owner,
            Settings settings,
            List<EditReactor> reactors,
            Function<Supplier<TileMap>, Indexer> indexers) {
        this.owner = owner;
        this.settings = settings;
        committer = new Committer(map, owner, settings, reactors);
        history = new History(committer);
        Indexer indexes = indexers.apply(committer::map);
        index = new TileIndex(indexes);
        preparers.add(indexes::prepare);
        committer.onClose(indexes::close);
        if (settings.background()) {
            committer.onChange(change -> indexes.catchUpLater());
            indexes.catchUpLater();
        }
    }

    /** The last committed map. It never changes, so it may be kept and read on any thread. */
    public TileMap map() {
        return committer.map();
    }

    /**
     * Queues one cell, without allocating. Any thread. Each thread's order is kept, and a full queue makes the caller
     * wait.
     */
    public void set(int layerId, int x, int y, long cell) {
        committer.enqueue(layerId, x, y, ChunkPatch.ANY, cell);
    }

    /** As {@link #set} with the empty cell. */
    public void clear(int layerId, int x, int y) {
        set(layerId, x, y, Cell.EMPTY);
    }

    /** As {@link #set}, but it takes effect only if the cell is exactly {@code expected} when its turn comes. */
    public void replace(int layerId, int x, int y, long expected, long cell) {
        EditChecks.requireSlot(map(), expected);
        committer.enqueue(layerId, x, y, expected, cell);
    }

    /** Commits all that is queued, as one change. Owner only. */
    public void flush() {
        committer.flush();
    }

    /** Starts edits that will commit together, as one undo step called {@code name}. Any thread. */
    public Transaction begin(String name) {
        committer.requireOpen();
        return new Transaction(committer, name, committer::map);
    }

    /**
     * Commits the result of {@link Change#toBytes} as one undo step. A map equal to that change's {@code before}
     * becomes equal to its {@code after}, whatever the chunk sizes. Owner only.
     */
    public void replay(String name, byte[] change) {
        committer.flush();
        committer.commitAsItIs(name, ChangeReader.read(change, map()));
    }

    /**
     * Changes the map and all its versions in the history, and makes no undo step. It is for what belongs to another
     * file, such as an external tileset. Owner only. Not API.
     */
    public void amend(UnaryOperator<TileMap> change) {
        committer.amend(change);
    }

    public History history() {
        return history;
    }

    public TileIndex index() {
        return index;
    }

    public Owner owner() {
        return owner;
    }

    public Settings settings() {
        return settings;
    }

    /** The listener hears every change, in order, on the owner's thread. One that throws is logged. */
    public Subscription onChange(Consumer<Change> listener) {
        return committer.onChange(listener);
    }

    /** The listener hears on the owner's thread, and must not edit. Not API. */
    public Subscription onRemark(Consumer<Remark> listener) {
        return committer.onRemark(listener);
    }

    /** Prepares the indexes of {@code region}, and the pages of views that show this map, before other background work. */
    public CompletableFuture<Void> preload(TileRect region) {
        committer.requireOpen();
        return CompletableFuture.allOf(
                preparers.stream().map(preparer -> preparer.prepare(region)).toArray(CompletableFuture[]::new));
    }

    public Subscription addPreparer(Preparer preparer) {
        preparers.add(preparer);
        return () -> preparers.remove(preparer);
    }

    /** Not API. */
    public boolean isClosed() {
        return committer.isClosed();
    }

    /** Refuses further edits and releases threads that wait for the queue. Flush first: what is queued is dropped. */
    @Override
    public void close() {
        committer.close();
    }
}
