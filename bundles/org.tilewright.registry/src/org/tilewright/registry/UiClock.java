package org.tilewright.registry;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The time, for throttles and animation. */
public interface UiClock {
    UiClock SYSTEM = new UiClock() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void after(Duration delay, Runnable task) {
            CompletableFuture.delayedExecutor(delay.toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
                    .execute(task);
        }
    };

    long nanos();

    /** Runs the task on some other thread, so it should do no more than mark. */
    void after(Duration delay, Runnable task);
}
