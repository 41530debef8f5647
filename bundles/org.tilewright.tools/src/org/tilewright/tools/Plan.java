package org.tilewright.tools;

import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Progress;

/**
 * An edit that may take long. It is worked out on a worker and shown before it is committed.
 *
 * @param sameThroughout whether every cell that it changes would give this same plan, as with a fill
 */
public record Plan(String name, int layerId, boolean sameThroughout, Work work) {
    /** Fills in the transaction, on a worker. It must not touch the session. */
    public interface Work {
        void addTo(Transaction edit, Progress progress);
    }
}
