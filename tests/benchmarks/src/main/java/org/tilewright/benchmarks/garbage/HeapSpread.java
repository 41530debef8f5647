package org.tilewright.benchmarks.garbage;

import java.util.LongSummaryStatistics;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.LiveHeap;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.formats.ProblemException;

/** The bytes between the highest and the lowest reading of the live heap during a long run of queued edits. */
record HeapSpread(String world, int edits) implements Measurement<Long> {
    private static final int EDITS_PER_STEP = 1_000;
    /** Enough to overwrite every cell many times, and to fill the history's default budget. */
    private static final int WARM_UP_STEPS = 5_000;

    private static final int INTERVALS = 10;

    @Override
    public Long take() throws ProblemException {
        try (Producer producer = new Producer(world)) {
            LongSummaryStatistics readings = new LongSummaryStatistics();
            readings.accept(heapAfter(WARM_UP_STEPS, producer));
            for (int interval = 0; interval < INTERVALS; interval++) {
                readings.accept(heapAfter(edits / INTERVALS / EDITS_PER_STEP, producer));
            }
            int kept = producer.undoAll();
            if (kept <= 1 || kept >= WARM_UP_STEPS) {
                throw new BenchmarkException(
                        "The history kept " + kept + " steps, so it was not at its budget throughout.");
            }
            return readings.getMax() - readings.getMin();
        }
    }

    private static long heapAfter(int steps, Producer producer) {
        for (int step = 0; step < steps; step++) {
            producer.queue(EDITS_PER_STEP);
            producer.flush();
        }
        producer.requireEveryEdit();
        return LiveHeap.bytes();
    }
}
