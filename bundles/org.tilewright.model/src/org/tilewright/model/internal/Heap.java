package org.tilewright.model.internal;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;

/** Lets long work give up when the heap is nearly full. Java itself would collect garbage for minutes first, and then fail on any thread. */
public final class Heap {
    public static final Heap OURS =
            new Heap(Heap::usedShare, () -> System.nanoTime() / 1_000_000, Heap::collectingMillis);

    private static final double NEARLY_FULL = 0.9;
    private static final double MOST_COLLECTING = 0.8;
    private static final long WINDOW_MILLIS = 5_000;

    private final DoubleSupplier used;
    private final LongSupplier clock;
    private final LongSupplier collecting;
    private long windowStart;
    private long collectingAtStart;

    /** {@code used} is a share, and the others count milliseconds. */
    public Heap(DoubleSupplier used, LongSupplier clock, LongSupplier collecting) {
        this.used = used;
        this.clock = clock;
        this.collecting = collecting;
        windowStart = clock.getAsLong();
    }

    /** Throws an {@link OutOfMemoryError} if the heap is nearly full, although the last seconds went on collecting. Any thread. */
    public void requireRoom() {
        if (used.getAsDouble() > NEARLY_FULL && hasOnlyCollected()) {
            throw new OutOfMemoryError("The heap is nearly full");
        }
    }

    private synchronized boolean hasOnlyCollected() {
        long passed = clock.getAsLong() - windowStart;
        if (passed < WINDOW_MILLIS) {
            return false;
        }
        long spent = collecting.getAsLong() - collectingAtStart;
        windowStart += passed;
        collectingAtStart += spent;
        return spent > MOST_COLLECTING * passed;
    }

    private static double usedShare() {
        Runtime runtime = Runtime.getRuntime();
        return (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    }

    private static long collectingMillis() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }
}
