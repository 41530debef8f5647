package org.tilewright.accelerator.internal;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jctools.queues.atomic.MpmcAtomicArrayQueue;
import org.jctools.queues.atomic.MpscAtomicArrayQueue;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Owner;
import org.tilewright.model.TileMap;

/**
 * Carries edits from any thread to the owner, without locks. A fixed set of entries circulates between a pool and the
 * queue, so nothing is allocated, and an empty pool means a full queue.
 */
public final class EditQueue {
    private static final System.Logger LOG = System.getLogger(EditQueue.class.getName());
    private static final int CAPACITY = 1 << 14;
    private static final long FULL_QUEUE_PAUSE_NANOS = 50_000;

    // The atomic variants, because Java 24 and later warn every user about the others' use of Unsafe.
    private final MpmcAtomicArrayQueue<Entry> pool = new MpmcAtomicArrayQueue<>(2 * CAPACITY);
    private final MpscAtomicArrayQueue<Entry> queued = new MpscAtomicArrayQueue<>(2 * CAPACITY);
    private final AtomicBoolean drainScheduled = new AtomicBoolean();
    private final Owner owner;
    private final Runnable scheduledDrain;
    private final Runnable drainAll;
    private volatile boolean closed;

    /** Both drains run on the owner's thread and call {@link #drainInto}: one in its turn, one when it finds no room. */
    public EditQueue(Owner owner, Runnable drainSome, Runnable drainAll) {
        this.owner = owner;
        this.drainAll = drainAll;
        scheduledDrain = () -> {
            try {
                drainSome.run();
            } finally {
                drainScheduled.set(false);
                if (!closed && !queued.isEmpty()) {
                    scheduleDrain();
                }
            }
        };
        for (int i = 0; i < CAPACITY; i++) {
            pool.add(new Entry());
        }
    }

    public void add(int layerId, int x, int y, long expected, long cell) {
        Entry entry = takeEntry();
        entry.layerId = layerId;
        entry.x = x;
        entry.y = y;
        entry.expected = expected;
        entry.cell = cell;
        queued.add(entry);
        scheduleDrain();
    }

    public boolean isEmpty() {
        return queued.isEmpty();
    }

    /**
     * Moves the edits that are queued now, in order, stopping before the first that would dirty more than
     * {@code maxChunks}. Returns how many it moved. Those that no longer suit a {@code reshaped} map are dropped. Owner only.
     */
    public int drainInto(DirtyTable dirty, int maxChunks, @Nullable TileMap reshaped) {
        int moved = 0;
        for (int waiting = queued.size(); moved < waiting; moved++) {
            Entry entry = queued.element();
            LayerPatch layer = dirty.layer(entry.layerId);
            if (dirty.chunkCount() >= maxChunks && !layer.touches(entry.x, entry.y)) {
                break;
            }
            if (reshaped == null || EditChecks.stillSuits(reshaped, entry.layerId, entry.x, entry.y, entry.cell)) {
                layer.set(entry.x, entry.y, entry.expected, entry.cell);
            }
            pool.add(queued.remove());
        }
        return moved;
    }

    public void close() {
        closed = true;
    }

    private void scheduleDrain() {
        if (!drainScheduled.get() && drainScheduled.compareAndSet(false, true)) {
            try {
                owner.execute(scheduledDrain);
            } catch (RuntimeException refused) {
                // The edit stays queued, and the next one asks again.
                drainScheduled.set(false);
                LOG.log(System.Logger.Level.WARNING, "The owner refused to schedule a drain", refused);
            }
        }
    }

    private Entry takeEntry() {
        Entry entry = pool.poll();
        while (entry == null) {
            if (closed) {
                throw new IllegalStateException("The accelerator is closed");
            } else if (owner.isCurrentThread()) {
                drainAll.run();
            } else if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("Interrupted while waiting for room in the queue");
            } else {
                LockSupport.parkNanos(FULL_QUEUE_PAUSE_NANOS);
            }
            entry = pool.poll();
        }
        return entry;
    }

    private static final class Entry {
        private int layerId;
        private int x;
        private int y;
        private long expected;
        private long cell;
    }
}
