package org.tilewright.benchmarks.garbage;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.formats.ProblemException;

/**
 * The bytes that a producer allocates for each edit, in the median run. The owner has nothing to do when a burst starts,
 * so the cost of scheduling its drain counts at least once a burst.
 */
record QueueGarbage(String world, int bursts, int editsPerBurst) implements Measurement<Double> {
    private static final int WARM_UPS = 2;
    private static final int RUNS = 5;

    @Override
    public Double take() throws ProblemException {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        if (!threads.isThreadAllocatedMemoryEnabled()) {
            throw new BenchmarkException("This JVM does not count what a thread allocates.");
        }
        long[] bytes = new long[WARM_UPS + RUNS];
        try (Producer producer = new Producer(world)) {
            for (int run = 0; run < bytes.length; run++) {
                for (int burst = 0; burst < bursts; burst++) {
                    long before = threads.getCurrentThreadAllocatedBytes();
                    producer.queue(editsPerBurst);
                    bytes[run] += threads.getCurrentThreadAllocatedBytes() - before;
                    producer.flush();
                }
                producer.requireEveryEdit();
            }
        }
        Arrays.sort(bytes, WARM_UPS, bytes.length);
        return (double) bytes[WARM_UPS + RUNS / 2] / bursts / editsPerBurst;
    }
}
