package org.tilewright.testing;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;

/** Keeps tasks until the test runs them. */
public final class ManualExecutor implements Executor {
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    /** Runs tasks, and those that they add, until there are none. Returns how many ran. */
    public int runAll() {
        int count = 0;
        while (runOne()) {
            count++;
        }
        return count;
    }

    public boolean runOne() {
        Runnable task = tasks.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    /** Waits for a task from another thread, and runs it. */
    public void awaitOne() throws InterruptedException {
        tasks.take().run();
    }
}
