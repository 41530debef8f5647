package org.tilewright.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.internal.Heap;

class HeapTest {
    @ParameterizedTest
    @CsvSource({"0.99, 950, 4", "0.99, 500, 0", "0.7, 950, 0"})
    void workGivesUpOnlyIfTheHeapStaysFullAndTheTimeGoesOnCollecting(
            double used, long collectingEachSecond, int expected) {
        AtomicLong seconds = new AtomicLong();
        Heap heap = new Heap(() -> used, () -> 1000 * seconds.get(), () -> collectingEachSecond * seconds.get());

        int refusals = 0;
        while (seconds.incrementAndGet() <= 20) {
            try {
                heap.requireRoom();
            } catch (OutOfMemoryError full) {
                refusals++;
            }
        }

        assertEquals(expected, refusals);
    }
}
