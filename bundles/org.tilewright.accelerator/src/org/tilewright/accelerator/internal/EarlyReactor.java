package org.tilewright.accelerator.internal;

import org.tilewright.accelerator.Change;
import org.tilewright.accelerator.EditReactor;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Progress;

/** A reactor whose work may take long, and can be done ahead of the commit on whichever thread fills the transaction. */
public interface EarlyReactor extends EditReactor {
    void react(Change proposed, Transaction edits, Progress progress);

    @Override
    default void react(Change proposed, Transaction edits) {
        react(proposed, edits, Progress.IGNORED);
    }
}
