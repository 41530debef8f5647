package org.tilewright.accelerator.internal;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jctools.queues.MpmcArrayQueue;
import org.jctools.queues.MpscArrayQueue;
import org.tilewright.accelerator.Owner;

/**
 * Carries edits from any thread to the owner, without locks. A fixed set of entries circulates between a pool and the
 * queue, so nothing is allocated, and an empty pool means a full queue.
 */
public final class EditQueue {
    private static final int CAPACITY = 1 << 14;
    private static final long FULL_QUEUE_PAUSE_NANOS = 50_000;

    private final MpmcArrayQueue<Entry> pool = new MpmcArrayQueue<>(2 * CAPACITY);
    private final MpscArrayQueue<Entry> queued = new MpscArrayQueue<>(2 * CAPACITY);
    private final AtomicBoolean drainScheduled = new AtomicBoolean();
    private final Owner owner;
    private final Runnable drain;
    private final Runnable scheduledDrain;
    private volatile boolean closed;

    /** {@code drain} runs on the owner's thread and calls {@link #drainInto}. */
    public EditQueue(Owner owner, Runnable drain) {
        this.owner = owner;
        this.drain = drain;
        scheduledDrain = () -> {
            drainScheduled.set(false);
            drain.run();
        };
        for (int i = 0; i < CAPACITY; i++) {
            pool.add(new Entry());
        }
    }

    public void add(int layerId, int x, int y, long cell) {
        Entry entry = takeEntry();
        entry.layerId = layerId;
        entry.x = x;
        entry.y = y;
        entry.cell = cell;
        queued.add(entry);
        if (!drainScheduled.get() && drainScheduled.compareAndSet(false, true)) {
            owner.execute(scheduledDrain);
        }
    }

    /** Moves what is queued now. Later edits have a drain scheduled for them. Owner only. */
    public void drainInto(DirtyTable dirty) {
        for (int left = queued.size(); left > 0; left--) {
            Entry entry = queued.remove();
            dirty.layer(entry.layerId).set(entry.x, entry.y, entry.cell);
            pool.add(entry);
        }
    }

    public void close() {
        closed = true;
    }

    private Entry takeEntry() {
        Entry entry = pool.poll();
        while (entry == null) {
            if (closed) {
                throw new IllegalStateException("The accelerator is closed");
            } else if (owner.isCurrentThread()) {
                drain.run();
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
        private long cell;
    }
}
