package org.tilewright.accelerator;

import java.util.Optional;
import org.tilewright.accelerator.internal.Steps;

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
    }

    /** The name of the latest step. Edits that are still queued are not in any step yet. */
    public Optional<String> undoName() {
        return committer.steps().undoName();
    }

    public Optional<String> redoName() {
        return committer.steps().redoName();
    }

    /** Does nothing if there is no step to undo. */
    public void undo() {
        flushed().undo().ifPresent(committer::publish);
    }

    public void redo() {
        flushed().redo().ifPresent(committer::publish);
    }

    private Steps flushed() {
        committer.flush();
        return committer.steps();
    }
}
