package org.tilewright.testing;

import org.tilewright.accelerator.Owner;

/** The test's thread as an owner, whose scheduled work runs when the test says so. */
public final class ManualOwner implements Owner {
    public final ManualExecutor tasks = new ManualExecutor();
    private final Owner thread = Owner.thisThread();

    @Override
    public boolean isCurrentThread() {
        return thread.isCurrentThread();
    }

    @Override
    public void execute(Runnable task) {
        tasks.execute(task);
    }

    /** Runs the workers' tasks and its own in turn, until neither has any. */
    public void settleWith(ManualExecutor workers) {
        int ran;
        do {
            ran = workers.runAll() + tasks.runAll();
        } while (ran > 0);
    }
}
