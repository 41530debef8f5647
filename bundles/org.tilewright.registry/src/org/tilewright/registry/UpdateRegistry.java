package org.tilewright.registry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The layout queue and the graphic queue of one canvas. Marks may come from any thread at any time, and any number of
 * them cause one rebuild and one frame. While nothing is marked, no frame is requested.
 */
public final class UpdateRegistry {
    private static final System.Logger LOG = System.getLogger(UpdateRegistry.class.getName());
    private static final Phase[] LAYOUT_PHASES = {Phase.PRELAYOUT, Phase.LAYOUT, Phase.POST_LAYOUT};
    private static final Phase[] GRAPHIC_PHASES = {Phase.PRE_RENDER, Phase.LATE_PRE_RENDER};
    private static final Comparator<UiElement> SHALLOWEST_FIRST = Comparator.comparingInt(UiElement::depth);

    private final FrameScheduler scheduler;
    private final Object lock = new Object();
    private final IndexedSet<UiElement> layoutQueue = new IndexedSet<>();
    private final IndexedSet<UiElement> graphicQueue = new IndexedSet<>();
    private final List<UiElement> running = new ArrayList<>();
    private final AtomicBoolean frameRequested = new AtomicBoolean();
    private boolean updating;

    UpdateRegistry(FrameScheduler scheduler) {
        this.scheduler = scheduler;
    }

    public void registerLayout(UiElement element) {
        register(layoutQueue, element);
    }

    public void registerGraphic(UiElement element) {
        register(graphicQueue, element);
    }

    /** Takes back the marks that no update has started on. */
    public void unregister(UiElement element) {
        synchronized (lock) {
            layoutQueue.remove(element);
            graphicQueue.remove(element);
        }
    }

    /** Asks for a frame although no element is marked, because something else in the picture has changed. */
    public void requestFrame() {
        if (frameRequested.compareAndSet(false, true)) {
            scheduler.requestFrame();
        }
    }

    /**
     * Rebuilds what is marked; call it on the canvas's thread just before drawing. A graphic marked during layout is
     * rebuilt now. Any other mark made meanwhile waits for the next frame, which is requested.
     */
    public void update() {
        frameRequested.set(false);
        synchronized (lock) {
            updating = true;
        }
        try {
            take(layoutQueue);
            running.sort(SHALLOWEST_FIRST);
            run(LAYOUT_PHASES);
            take(graphicQueue);
            run(GRAPHIC_PHASES);
        } finally {
            if (endUpdate()) {
                requestFrame();
            }
        }
    }

    private void register(IndexedSet<UiElement> queue, UiElement element) {
        synchronized (lock) {
            queue.add(element);
            if (updating) {
                return;
            }
        }
        requestFrame();
    }

    /** Returns whether marks are left. */
    private boolean endUpdate() {
        synchronized (lock) {
            updating = false;
            return !layoutQueue.isEmpty() || !graphicQueue.isEmpty();
        }
    }

    private void take(IndexedSet<UiElement> queue) {
        running.clear();
        synchronized (lock) {
            queue.drainTo(running);
        }
    }

    private void run(Phase[] phases) {
        for (Phase phase : phases) {
            for (int i = 0; i < running.size(); i++) {
                try {
                    running.get(i).rebuild(phase);
                } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
                    LOG.log(System.Logger.Level.ERROR, running.get(i) + " failed in " + phase, failure);
                }
            }
        }
    }
}
