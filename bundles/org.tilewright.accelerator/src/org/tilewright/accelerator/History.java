package org.tilewright.accelerator;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.accelerator.internal.Steps;
import org.tilewright.model.Subscription;

/**
 * Undo and redo, each a swap of the whole map, whatever the edit's size. Owner only. Queued edits are committed first.
 * Past {@link Settings#historyBytes} the oldest steps go, but never the latest.
 */
public final class History {
    private final Committer committer;

    History(Committer committer) {
        this.committer = committer;
    }

    /** Makes all commits until {@link #endGroup} one step called {@code name}. Groups nest; the outermost counts. */
    public void beginGroup(String name) {
        flushed().beginGroup(name);
    }

    public void endGroup() {
        flushed().endGroup();
        committer.stepsChanged();
    }

    /** The name of the latest step. Edits that are still queued are not in any step yet. */
    public Optional<String> undoName() {
        return committer.steps().undoName();
    }

    public Optional<String> redoName() {
        return committer.steps().redoName();
    }

    /** Of all steps, oldest first: those that are done, then those that can be redone. */
    public List<String> names() {
        return committer.steps().names();
    }

    /** How many of the steps are done. */
    public int position() {
        return committer.steps().position();
    }

    /** Stands for the step that undo, or else redo, would take: it is equal only for that very step. Not API. */
    public Optional<Object> mark(boolean undo) {
        return committer.steps().mark(undo);
    }

    /** Does nothing if there is no step to undo. */
    public void undo() {
        moveBy(-1);
    }

    public void redo() {
        moveBy(1);
    }

    /** Undoes or redoes, as one change, until this many steps are done or no more can be. */
    public void goTo(int position) {
        moveBy(Math.max(0, position) - flushed().position());
    }

    /** The listener hears, on the owner's thread, when the steps or the position may have changed. */
    public Subscription onChange(Consumer<History> listener) {
        return committer.onSteps(() -> listener.accept(this));
    }

    private void moveBy(int count) {
        flushed().moveBy(count).ifPresent(committer::arriveAt);
    }

    private Steps flushed() {
        committer.flush();
        return committer.steps();
    }
}
