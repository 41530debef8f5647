package org.tilewright.accelerator;

import java.util.concurrent.Executor;

/** The one thread that commits an accelerator's edits and tells its listeners. */
public interface Owner extends Executor {
    boolean isCurrentThread();

    /** Runs {@code task} on the owner's thread, later. Any thread may call this. */
    @Override
    void execute(Runnable task);

    /** The calling thread, for programs with no event loop: queued edits wait until it flushes. */
    static Owner thisThread() {
        Thread thread = Thread.currentThread();
        return new Owner() {
            @Override
            public boolean isCurrentThread() {
                return thread.equals(Thread.currentThread());
            }

            @Override
            public void execute(Runnable task) {
                // There is no loop to run it in.
            }
        };
    }
}
