package org.tilewright.accelerator;

import java.util.Optional;
import org.tilewright.accelerator.internal.Steps;

/** Undo and redo, each a swap of the whole map. Owner only. Queued edits are committed first. */
public final class History {
    private final Accelerator accelerator;
    private final Steps steps;

    History(Accelerator accelerator, Steps steps) {
        this.accelerator = accelerator;
        this.steps = steps;
    }

    /** Makes all commits until {@link #endGroup} one step called {@code name}. Ends a group that is still open. */
    public void beginGroup(String name) {
        accelerator.flush();
        steps.beginGroup(name);
    }

    public void endGroup() {
        accelerator.flush();
        steps.endGroup();
    }

    /** The name of the step that {@link #undo} would take back. */
    public Optional<String> undoName() {
        return steps.undoName();
    }

    public Optional<String> redoName() {
        return steps.redoName();
    }

    /** Does nothing if there is no step to undo. */
    public void undo() {
        accelerator.flush();
        steps.undo().ifPresent(accelerator::publish);
    }

    public void redo() {
        accelerator.flush();
        steps.redo().ifPresent(accelerator::publish);
    }
}
