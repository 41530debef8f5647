package org.tilewright.accelerator;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** An owner with a thread of its own, for programs that edit from several threads and have no event loop. */
public final class OwnerThread implements Owner, AutoCloseable {
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final Thread thread = new Thread(this::loop, "Tilewright owner");
    private boolean closed;

    public OwnerThread() {
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public boolean isCurrentThread() {
        return Thread.currentThread().equals(thread);
    }

    /** Allocates nothing, unlike an executor's linked queue and locks, so waking the owner makes no garbage. */
    @Override
    public synchronized void execute(Runnable task) {
        if (closed) {
            throw new RejectedExecutionException("The owner is closed");
        }
        tasks.add(task);
        notifyAll();
    }

    /** Runs {@code task}, such as a flush or a commit, on the owner and waits for it. What it throws is thrown here. */
    public void run(Runnable task) {
        if (isCurrentThread()) {
            task.run();
            return;
        }
        try {
            CompletableFuture.runAsync(task, this).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Lets the thread end once its tasks are done. Close its accelerators first. */
    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    private void loop() {
        for (Runnable task = next(); task != null; task = next()) {
            try {
                task.run();
            } catch (RuntimeException | Error failure) {
                thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
            }
        }
    }

    private synchronized @Nullable Runnable next() {
        while (tasks.isEmpty() && !closed) {
            try {
                wait();
            } catch (InterruptedException meantForATask) {
                // Only closing ends the loop.
            }
        }
        return tasks.poll();
    }
}
