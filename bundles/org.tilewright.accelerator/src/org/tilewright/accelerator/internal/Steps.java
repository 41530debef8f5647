package org.tilewright.accelerator.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/** The undo and redo stacks. A step is two versions of the map, which share all that it did not touch. */
public final class Steps {
    /** What a step holds besides chunks and tree nodes, for each layer of the map. */
    private static final int BYTES_PER_LAYER = 64;

    private final long budgetBytes;
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private long heldBytes;
    private int groupDepth;
    private String groupName = "";
    /** Whether the latest step goes on: it is the open group's, or else that of queued edits with no flush since. */
    private boolean stepOpen;

    public Steps(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    public void beginGroup(String name) {
        if (groupDepth++ == 0) {
            groupName = name;
        }
    }

    public void endGroup() {
        if (groupDepth == 0) {
            throw new IllegalStateException("No undo group is open");
        }
        groupDepth--;
        endBurst();
    }

    /** Unless a group is open, lets the next change start a new step. */
    public void endBurst() {
        if (groupDepth == 0) {
            closeStep();
        }
    }

    /** Changes that are {@code queued} join one step until {@link #endBurst}. */
    public void record(String name, TileMap before, TileMap after, boolean queued) {
        while (!undone.isEmpty()) {
            heldBytes -= undone.removeLast().bytes;
        }
        if (!queued) {
            endBurst();
        }
        if (stepOpen) {
            done.getLast().after = after;
        } else {
            done.addLast(new Step(groupDepth > 0 ? groupName : name, before, after));
            stepOpen = true;
        }
        if (!queued) {
            endBurst();
        }
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(done.peekLast()).map(step -> step.name);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(undone.peekLast()).map(step -> step.name);
    }

    /** Returns the map to go back to. An open group goes on with a new step. */
    public Optional<TileMap> undo() {
        return move(done, undone).map(step -> step.before);
    }

    public Optional<TileMap> redo() {
        return move(undone, done).map(step -> step.after);
    }

    private Optional<Step> move(Deque<Step> from, Deque<Step> to) {
        closeStep();
        Optional<Step> step = Optional.ofNullable(from.pollLast());
        step.ifPresent(to::addLast);
        return step;
    }

    /** A step is weighed only when it ends, since the versions in between are garbage by then. */
    private void closeStep() {
        if (!stepOpen) {
            return;
        }
        stepOpen = false;
        Step step = done.getLast();
        if (step.before.equals(step.after)) {
            done.removeLast();
            return;
        }
        step.bytes = weigh(step.before, step.after);
        heldBytes += step.bytes;
        while (heldBytes > budgetBytes && done.size() > 1) {
            heldBytes -= done.removeFirst().bytes;
        }
    }

    /** One side of a step is held by its neighbour or is the current map, so the heavier side bounds its cost. */
    private static long weigh(TileMap before, TileMap after) {
        long bytes = (long) BYTES_PER_LAYER * after.allLayers().size();
        for (TileLayer layer : after.tileLayers()) {
            CellGrid old = before.tileLayer(layer.id()).cells();
            bytes += Math.max(
                    old.bytesNotSharedWith(layer.cells()), layer.cells().bytesNotSharedWith(old));
        }
        return bytes;
    }

    private static final class Step {
        private final String name;
        private final TileMap before;
        private TileMap after;
        private long bytes;

        Step(String name, TileMap before, TileMap after) {
            this.name = name;
            this.before = before;
            this.after = after;
        }
    }
}
