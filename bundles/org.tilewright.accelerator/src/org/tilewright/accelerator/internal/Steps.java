package org.tilewright.accelerator.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;

/** The undo and redo stacks. A step is two versions of the map, which share all that it did not touch. */
public final class Steps {
    /** What a step holds besides chunks and tree nodes, for each layer of the map. */
    private static final int BYTES_PER_LAYER = 64;

    private static final int BYTES_PER_OBJECT = 128;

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
    public void record(String name, TileMap before, TileMap after, boolean queued, List<Aside> asides) {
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
        done.getLast().asides.addAll(asides);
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

    public List<String> names() {
        List<String> names = new ArrayList<>();
        done.forEach(step -> names.add(step.name));
        undone.descendingIterator().forEachRemaining(step -> names.add(step.name));
        return names;
    }

    /** Stands for the step that undo, or else redo, would take. */
    public Optional<Object> mark(boolean undo) {
        return Optional.ofNullable((undo ? done : undone).peekLast());
    }

    public int position() {
        return done.size();
    }

    /** Redoes {@code count} steps, or undoes them if it is negative. An open group goes on with a new step. */
    public Optional<Arrival> moveBy(int count) {
        closeStep();
        Deque<Step> from = count < 0 ? done : undone;
        Deque<Step> to = count < 0 ? undone : done;
        List<Runnable> effects = new ArrayList<>();
        TileMap reached = null;
        for (int left = Math.min(Math.abs(count), from.size()); left > 0; left--) {
            Step step = from.removeLast();
            to.addLast(step);
            reached = count < 0 ? step.before : step.after;
            int first = effects.size();
            step.asides.forEach(aside ->
                    effects.add(count < 0 ? first : effects.size(), count < 0 ? aside.revert() : aside.apply()));
        }
        return Optional.ofNullable(reached).map(map -> new Arrival(map, effects));
    }

    public void amend(UnaryOperator<TileMap> change) {
        Stream.concat(done.stream(), undone.stream()).forEach(step -> {
            step.before = change.apply(step.before);
            step.after = change.apply(step.after);
        });
    }

    /** A step is weighed only when it ends, since the versions in between are garbage by then. */
    private void closeStep() {
        if (!stepOpen) {
            return;
        }
        stepOpen = false;
        Step step = done.getLast();
        if (step.asides.isEmpty() && step.before.equals(step.after)) {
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
        for (LayerVersions layer : LayerVersions.of(before, after)) {
            bytes += Math.max(
                    layer.before().bytesNotSharedWith(layer.after()),
                    layer.after().bytesNotSharedWith(layer.before()));
        }
        for (Layer layer : before.allLayers()) {
            if (layer instanceof ObjectLayer old) {
                bytes += weigh(
                        old.objects(),
                        after.findLayer(old.id()).orElse(null) instanceof ObjectLayer kept
                                ? kept.objects()
                                : List.of());
            }
        }
        return bytes;
    }

    /** A changed list is a copy.  It shares the objects that the step left alone. */
    private static long weigh(List<MapObject> before, List<MapObject> after) {
        if (before.equals(after)) {
            return 0;
        }
        int changed = Math.abs(before.size() - after.size());
        for (int i = 0; before.size() == after.size() && i < before.size(); i++) {
            changed += before.get(i).equals(after.get(i)) ? 0 : 1;
        }
        return (long) Integer.BYTES * Math.max(before.size(), after.size()) + (long) BYTES_PER_OBJECT * changed;
    }

    /** Where the history has moved to, and what has to be done outside the map. */
    public record Arrival(TileMap map, List<Runnable> effects) {}

    private static final class Step {
        private final String name;
        private TileMap before;
        private TileMap after;
        private final List<Aside> asides = new ArrayList<>();
        private long bytes;

        Step(String name, TileMap before, TileMap after) {
            this.name = name;
            this.before = before;
            this.after = after;
        }
    }
}
