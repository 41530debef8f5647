package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;

/** Waits for what another process is about to do. */
final class Await {
    /** Only a hang takes this long, even on a busy machine. */
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    private Await() {}

    static void until(String what, Callable<Boolean> condition) throws Exception {
        equal(what, true, condition);
    }

    static <T> void equal(String what, T expected, Callable<T> actual) throws Exception {
        assertEquals(expected, within(PATIENCE, expected, actual), what);
    }

    /** Returns what it saw last, whether or not that was expected. */
    static <T> T within(Duration time, T expected, Callable<T> actual) throws Exception {
        Instant deadline = Instant.now().plus(time);
        T seen = actual.call();
        while (!expected.equals(seen) && Instant.now().isBefore(deadline)) {
            Thread.sleep(50);
            seen = actual.call();
        }
        return seen;
    }
}
