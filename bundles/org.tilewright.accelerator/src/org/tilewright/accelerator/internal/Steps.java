package org.tilewright.accelerator.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.TileMap;

/** The undo and redo stacks. A step is two versions of the map, which share all that it did not touch. */
public final class Steps {
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private @Nullable String groupName;
    private boolean groupHasStep;

    public void beginGroup(String name) {
        groupName = name;
        groupHasStep = false;
    }

    public void endGroup() {
        groupName = null;
        groupHasStep = false;
    }

    public void record(String name, TileMap before, TileMap after) {
        TileMap start = groupHasStep ? done.removeLast().before() : before;
        done.addLast(new Step(groupName == null ? name : groupName, start, after));
        groupHasStep = groupName != null;
        undone.clear();
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(done.peekLast()).map(Step::name);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(undone.peekLast()).map(Step::name);
    }

    /** Returns the map to go back to. An open group goes on with a new step. */
    public Optional<TileMap> undo() {
        return move(done, undone).map(Step::before);
    }

    public Optional<TileMap> redo() {
        return move(undone, done).map(Step::after);
    }

    private Optional<Step> move(Deque<Step> from, Deque<Step> to) {
        Optional<Step> step = Optional.ofNullable(from.pollLast());
        if (step.isPresent()) {
            to.addLast(step.get());
            groupHasStep = false;
        }
        return step;
    }

    private record Step(String name, TileMap before, TileMap after) {}
}
