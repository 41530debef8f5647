package org.tilewright.registry;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** What is waiting in each queue, and whether a frame is on its way for it. Any thread. */
final class Marks {
    private final FrameScheduler scheduler;
    private final Map<UpdateQueue, IndexedSet<UiElement>> queues = new EnumMap<>(UpdateQueue.class);
    private final AtomicBoolean frameRequested = new AtomicBoolean();
    private boolean updating;

    Marks(FrameScheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** Returns false if the element was there already. */
    boolean add(UpdateQueue queue, UiElement element) {
        boolean added;
        boolean idle;
        synchronized (this) {
            added = setOf(queue).add(element);
            idle = !updating;
        }
        if (idle) {
            requestFrame();
        }
        return added;
    }

    synchronized void remove(UiElement element) {
        queues.values().forEach(set -> set.remove(element));
    }

    synchronized List<UiElement> take(UpdateQueue queue) {
        return setOf(queue).drain();
    }

    void requestFrame() {
        if (frameRequested.compareAndSet(false, true)) {
            scheduler.requestFrame();
        }
    }

    /** The frame has come. Marks made from now on ask for no other, since its update may yet take them. */
    synchronized void beginUpdate() {
        frameRequested.set(false);
        updating = true;
    }

    /** Asks for a frame if the update has left marks. */
    void endUpdate() {
        boolean left = false;
        synchronized (this) {
            updating = false;
            for (IndexedSet<UiElement> set : queues.values()) {
                left |= !set.isEmpty();
            }
        }
        if (left) {
            requestFrame();
        }
    }

    private IndexedSet<UiElement> setOf(UpdateQueue queue) {
        return queues.computeIfAbsent(queue, unused -> new IndexedSet<>());
    }
}
