package org.tilewright.tools;

import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;

/** An edit that may take long. It is worked out on a worker, and may be shown before it is committed. */
public record Plan(String name, Showing showing, Work work) {
    /** Fills in the transaction, on a worker. Of the session it may only call methods that take the transaction. */
    public interface Work {
        /** An {@link IllegalArgumentException} tells the user why it cannot be done. */
        void addTo(Transaction edit, Progress progress);

        /** Cells to outline while the plan is shown. It is asked after {@link #addTo}. */
        default Region marked() {
            return Region.EMPTY;
        }

        /** Runs on the owner's thread after the commit, and may use the session. */
        default void committed() {}
    }

    /** How a plan looks before it is committed. */
    public enum Showing {
        /** The tiles that it places are see-through, over the map. */
        GHOST,
        /** The same, and every cell that it places or marks would give this same plan, as with a fill. */
        AREA,
        /** The map looks as it will afterwards. */
        RESULT
    }
}
