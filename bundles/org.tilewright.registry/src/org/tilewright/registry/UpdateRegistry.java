package org.tilewright.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The queues of one canvas. Marks may come from any thread at any time, and any number of them cause one rebuild and
 * one frame. While nothing is marked, no frame is requested. Methods that rebuild are for the canvas's thread, and
 * refuse to run inside one another.
 */
public final class UpdateRegistry {
    private final List<UpdateObserver> observers = new CopyOnWriteArrayList<>();
    private final Guard guard = new Guard(observers);
    private final Rebuilder layouts = new Rebuilder(UpdateQueue.LAYOUT, UiElement::layoutComplete, guard);
    private final Rebuilder clips = new Rebuilder(UpdateQueue.CLIP, element -> {}, guard);
    private final Rebuilder graphics = new Rebuilder(UpdateQueue.GRAPHIC, UiElement::graphicComplete, guard);
    private final LayoutRounds rounds = new LayoutRounds(layouts, guard);
    private final Marks marks;
    private final UiClock clock;
    private volatile @Nullable UpdateQueue rebuilding;

    /** Not API. */
    public UpdateRegistry(FrameScheduler scheduler, UiClock clock) {
        marks = new Marks(scheduler);
        this.clock = clock;
    }

    public UiClock clock() {
        return clock;
    }

    /** During an update, a mark for a queue that has yet to finish is for this frame, and any other for the next. */
    public void register(UpdateQueue queue, UiElement element) {
        tryRegister(queue, element);
    }

    /** As {@link #register}, but returns false if the element is destroyed or was waiting already. */
    public boolean tryRegister(UpdateQueue queue, UiElement element) {
        if (element.isDestroyed()) {
            return false;
        }
        UiElement by = guard.running();
        guard.tellMarked(queue, element, by);
        if (by != null && queue == UpdateQueue.LAYOUT && isRebuildingLayout()) {
            rounds.marked(element, by);
        }
        return marks.add(queue, element);
    }

    /** Takes back all of an element's marks, even in mid-update, and completes it at once. On the canvas's thread. */
    public void unregister(UiElement element) {
        marks.remove(element);
        layouts.complete(element);
        clips.complete(element);
        graphics.complete(element);
    }

    /** Asks for a frame although no element is marked, because something else in the picture has changed. */
    public void requestFrame() {
        guard.tell(UpdateObserver::frameRequested);
        marks.requestFrame();
    }

    public boolean isRebuildingLayout() {
        return rebuilding == UpdateQueue.LAYOUT;
    }

    public boolean isRebuildingGraphics() {
        return rebuilding == UpdateQueue.GRAPHIC;
    }

    /** Rebuilds what is marked. Each frame calls this just before it draws. */
    public void update() {
        refuseReentry();
        marks.beginUpdate();
        try {
            forceUpdate();
        } finally {
            marks.endUpdate();
        }
    }

    /** Rebuilds what is marked now, ahead of the frame that will show it. */
    public void forceUpdate() {
        begin();
        try {
            rounds.run(() -> marks.take(UpdateQueue.LAYOUT));
            run(UpdateQueue.CLIP, clips);
            run(UpdateQueue.GRAPHIC, graphics);
        } finally {
            end();
        }
    }

    /** Lays out now what is marked in the subtree or on the way up from it. All else keeps waiting. */
    public void forceLayout(UiElement subtree) {
        begin();
        try {
            rounds.run(() -> takeLayoutsAround(subtree));
        } finally {
            end();
        }
    }

    /** Runs code on an element's behalf: its marks are put down to that element, and a failure is only reported. Not API. */
    public void runAs(UiElement element, Runnable code) {
        guard.run(element, code);
    }

    public void addObserver(UpdateObserver observer) {
        observers.add(observer);
    }

    public void removeObserver(UpdateObserver observer) {
        observers.remove(observer);
    }

    private List<UiElement> takeLayoutsAround(UiElement subtree) {
        List<UiElement> taken = new ArrayList<>();
        for (UiElement element : marks.take(UpdateQueue.LAYOUT)) {
            guard.run(element, () -> {
                if (element.isWithin(subtree) || subtree.isWithin(element)) {
                    taken.add(element);
                } else {
                    marks.add(UpdateQueue.LAYOUT, element);
                }
            });
        }
        return taken;
    }

    private void run(UpdateQueue queue, Rebuilder rebuilder) {
        rebuilding = queue;
        rebuilder.run(marks.take(queue));
        rebuilder.completeAll();
    }

    private void refuseReentry() {
        if (rebuilding != null) {
            throw new IllegalStateException("An update is running. Mark the element instead: the mark is not lost");
        }
    }

    private void begin() {
        refuseReentry();
        rebuilding = UpdateQueue.LAYOUT;
    }

    private void end() {
        rebuilding = null;
    }
}
