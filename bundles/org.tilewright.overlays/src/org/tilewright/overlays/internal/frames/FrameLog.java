package org.tilewright.overlays.internal.frames;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Change;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.registry.Node;
import org.tilewright.registry.Phase;
import org.tilewright.registry.UiElement;
import org.tilewright.registry.UpdateObserver;
import org.tilewright.registry.UpdateQueue;
import org.tilewright.registry.UpdateRegistry;
import org.tilewright.registry.internal.Surface;

/**
 * The latest frames of one canvas. It records only while it is watched, and leaves out the frames that only its
 * watchers asked for, or showing one frame would call for the next for ever. Use it on the canvas's thread.
 */
public final class FrameLog {
    private final UpdateRegistry registry;
    private final List<Watcher> watchers = new CopyOnWriteArrayList<>();
    private final Listeners<FrameLog> listeners = new Listeners<>();
    private final Observer observer = new Observer();
    private final AtomicBoolean requested = new AtomicBoolean();
    private volatile Causes causes = new Causes();
    private FrameHistory history = new FrameHistory();
    private @Nullable Recording recording;
    private boolean wasRequested;
    private boolean frozen;
    private long number;
    private int dirtyChunks;

    public FrameLog(UpdateRegistry registry) {
        this.registry = registry;
    }

    /**
     * The listener hears after each recorded frame, and of freezing.
     *
     * @param view the nodes that show the log
     * @param detailed whether rebuilds and draws are needed, which makes every mark walk the stack
     */
    public Subscription watch(Node view, boolean detailed, Consumer<FrameLog> listener) {
        Watcher watcher = new Watcher(view, detailed);
        if (watchers.isEmpty()) {
            registry.addObserver(observer);
        }
        watchers.add(watcher);
        Subscription listening = listeners.add(listener);
        registry.requestFrame();
        return () -> {
            listening.close();
            watchers.remove(watcher);
            if (watchers.isEmpty()) {
                registry.removeObserver(observer);
            }
            if (watchers.isEmpty() || (detailed && !isDetailed())) {
                frozen = false;
                history = new FrameHistory();
                causes = new Causes();
            }
        };
    }

    /** Oldest first. */
    public List<Frame> latest() {
        return history.toList();
    }

    /** While it is frozen, the log takes no more frames. */
    public boolean isFrozen() {
        return frozen;
    }

    /** Only a log with details can be frozen. */
    public void setFrozen(boolean freeze) {
        frozen = freeze && isDetailed();
        listeners.fire(this);
    }

    public void mapChanged(Change change) {
        if (isRecording()) {
            dirtyChunks += change.touchedChunks().size();
        }
    }

    /** The frame must draw through what this returns. */
    public FrameProbe begin(Surface surface) {
        wasRequested = requested.getAndSet(false);
        recording = watchers.isEmpty() ? null : new Recording(this, surface, isDetailed());
        return recording == null ? new FrameProbe(surface) : recording;
    }

    void finish(Recording finished) {
        recording = null;
        causes.dropDestroyed();
        if ((wasRequested || finished.rebuiltAny()) && isRecording()) {
            history.add(finished.toFrame(++number, dirtyChunks));
            dirtyChunks = 0;
            listeners.fire(this);
        }
    }

    /** A watcher's view is alone in its sub-canvas, so that counts too. */
    boolean belongsToWatcher(UiElement element) {
        return watchers.stream()
                .anyMatch(watcher -> element.isWithin(Objects.requireNonNullElse(watcher.view.parent(), watcher.view)));
    }

    private boolean isRecording() {
        return !frozen && !watchers.isEmpty();
    }

    /** Whether frames are kept draw by draw, for which they must consist of quads. */
    public boolean isDetailed() {
        return !watchers.isEmpty() && watchers.stream().anyMatch(Watcher::detailed);
    }

    private record Watcher(Node view, boolean detailed) {}

    private final class Observer implements UpdateObserver {
        @Override
        public void marked(UpdateQueue queue, UiElement element, @Nullable UiElement by) {
            if (isDetailed() && !belongsToWatcher(element)) {
                causes.note(queue, element, by);
            }
        }

        @Override
        public void frameRequested() {
            requested.set(true);
        }

        @Override
        public void ran(Phase phase, List<UiElement> elements, long nanos) {
            if (recording != null) {
                recording.ran(phase, elements, nanos, causes);
            }
        }
    }
}
