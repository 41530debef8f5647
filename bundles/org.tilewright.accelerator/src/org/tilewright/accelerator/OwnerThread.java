package org.tilewright.accelerator;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/** An owner with a thread of its own, for programs that edit from several threads and have no event loop. */
public final class OwnerThread implements Owner, AutoCloseable {
    private final ExecutorService tasks;
    private volatile @Nullable Thread thread;

    public OwnerThread() {
        ThreadFactory factory = loop -> {
            Thread made = new Thread(loop, "Tilewright owner");
            made.setDaemon(true);
            thread = made;
            return made;
        };
        tasks = Executors.newSingleThreadExecutor(factory);
    }

    @Override
    public boolean isCurrentThread() {
        return Thread.currentThread().equals(thread);
    }

    @Override
    public void execute(Runnable task) {
        tasks.execute(task);
    }

    /** Runs {@code task}, such as a flush or a commit, on the owner and waits for it. What it throws is thrown here. */
    public void run(Runnable task) {
        if (isCurrentThread()) {
            task.run();
            return;
        }
        try {
            CompletableFuture.runAsync(task, tasks).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Lets the thread end once its tasks are done. Close its accelerators first. */
    @Override
    public void close() {
        tasks.shutdown();
    }
}
