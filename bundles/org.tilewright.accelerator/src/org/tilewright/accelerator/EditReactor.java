package org.tilewright.accelerator;

/**
 * Adds edits to a change before it is committed, so that cause and effect are one change and one undo step. Publish one
 * as a service, or give it to {@link Accelerators#addReactor}. Undo, redo and replay do not call it.
 */
public interface EditReactor {
    /**
     * Called once for each commit, on the owner's thread. If it throws, that is logged and its own edits are dropped.
     *
     * @param proposed the change so far, with the edits of earlier reactors
     * @param edits where to add edits; the accelerator commits it
     */
    void react(Change proposed, Transaction edits);
}
