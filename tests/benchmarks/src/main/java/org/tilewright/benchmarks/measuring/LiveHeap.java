package org.tilewright.benchmarks.measuring;

import java.lang.management.ManagementFactory;

/** Weighs what is reachable. */
public final class LiveHeap {
    private LiveHeap() {}

    /** The used heap after full collections, repeated while they free more: cleaners let go one collection late. */
    public static long bytes() {
        long least = Long.MAX_VALUE;
        for (long used = collect(); used < least; used = collect()) {
            least = used;
        }
        return least;
    }

    private static long collect() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
