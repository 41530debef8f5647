package org.tilewright.accelerator;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.internal.DirtyTable;
import org.tilewright.accelerator.internal.EditChecks;
import org.tilewright.accelerator.internal.EditQueue;
import org.tilewright.accelerator.internal.Steps;
import org.tilewright.model.Listeners;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;

/**
 * Holds the current version of a map and makes the next ones. Any thread may read the map and queue edits; only the
 * {@link Owner} commits. Bad edits are refused in the caller with an {@link IllegalArgumentException}.
 */
public final class Accelerator implements AutoCloseable {
    private static final String QUEUED_EDITS = "Edit";

    private final Owner owner;
    private final EditQueue queue;
    private final Steps steps = new Steps();
    private final Listeners<Change> listeners = new Listeners<>();
    private final History history = new History(this, steps);
    private volatile TileMap map;
    private volatile boolean closed;

    Accelerator(TileMap map, Owner owner) {
        this.map = map;
        this.owner = owner;
        queue = new EditQueue(owner, this::drain);
    }

    /** The last committed map. It never changes, so it may be kept and read on any thread. */
    public TileMap map() {
        return map;
    }

    /** Queues one cell. Any thread. Each thread's order is kept, and a full queue makes the caller wait. */
    public void set(int layerId, int x, int y, long cell) {
        requireOpen();
        EditChecks.requireCell(map, layerId, x, y, cell);
        queue.add(layerId, x, y, cell);
    }

    /** Commits all that is queued, as one change. Owner only. */
    public void flush() {
        requireOwner();
        drain();
    }

    /** Starts edits that will commit together, as one undo step called {@code name}. Any thread. */
    public Transaction begin(String name) {
        requireOpen();
        return new Transaction(this, name);
    }

    public History history() {
        return history;
    }

    /** The listener hears every change, on the owner's thread. */
    public Subscription onChange(Consumer<Change> listener) {
        return listeners.add(listener);
    }

    /** Refuses further edits and releases threads that wait for the queue. Edits still queued are dropped. */
    @Override
    public void close() {
        closed = true;
        queue.close();
    }

    void commit(String name, UnaryOperator<TileMap> edit) {
        TileMap before = map;
        TileMap after = edit.apply(before);
        if (!after.equals(before)) {
            steps.record(name, before, after);
            publish(after);
        }
    }

    void publish(TileMap after) {
        TileMap before = map;
        map = after;
        listeners.fire(new Change(before, after));
    }

    void requireOwner() {
        requireOpen();
        if (!owner.isCurrentThread()) {
            throw new IllegalStateException("Only the accelerator's owner may commit, not thread \""
                    + Thread.currentThread().getName() + "\". Queue the edit, or hand the commit to the owner.");
        }
    }

    private void drain() {
        if (!closed) {
            DirtyTable dirty = new DirtyTable(map);
            queue.drainInto(dirty);
            commit(QUEUED_EDITS, dirty::applyTo);
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The accelerator is closed");
        }
    }
}
