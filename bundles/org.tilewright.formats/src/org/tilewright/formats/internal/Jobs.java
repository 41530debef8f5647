package org.tilewright.formats.internal;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Waits for work on another thread as if it ran on this one. */
public final class Jobs {
    private static final int POLL_MILLIS = 50;

    private Jobs() {}

    /** Runs {@code meanwhile} every so often, and throws what the job threw. */
    public static <T> T await(Future<T> job, Runnable meanwhile) throws IOException {
        while (true) {
            try {
                return job.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                meanwhile.run();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("Interrupted");
            } catch (ExecutionException failure) {
                if (failure.getCause() instanceof IOException unreadable) {
                    throw unreadable;
                }
                if (failure.getCause() instanceof Error error) {
                    throw error;
                }
                throw new IllegalStateException(failure.getCause());
            }
        }
    }
}
