package org.tilewright.accelerator;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.Maps;

@Timeout(120)
class ThreadsTest {
    private static final int PRODUCERS = 8;
    private static final int SIDE = 128;
    private static final int PASSES = 20;
    /** Transactions write the last row, and queued edits all the others. */
    private static final TileRect PAIRS = new TileRect(0, SIDE, SIDE, 1);

    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void stopThreads() {
        threads.shutdownNow();
    }

    @Test
    void eightProducersLoseNoEditAndAReaderNeverSeesHalfATransaction() throws Exception {
        try (OwnerThread owner = new OwnerThread();
                Accelerator accelerator = new Accelerators().create(Maps.blank(SIDE, SIDE + 1), owner)) {
            AtomicBoolean producing = new AtomicBoolean(true);
            Future<Set<Long>> reader = threads.submit(() -> readPairs(accelerator, producing));
            List<Future<?>> producers = IntStream.range(0, PRODUCERS)
                    .<Future<?>>mapToObj(number -> threads.submit(() -> produce(accelerator, owner, number)))
                    .toList();
            for (Future<?> producer : producers) {
                producer.get();
            }
            owner.run(accelerator::flush);
            producing.set(false);

            assertTrue(reader.get().size() > 2, "the reader should have seen transactions come and go");
            long[] cells = Maps.cells(accelerator.map(), Maps.GROUND, new TileRect(0, 0, SIDE, SIDE));
            assertArrayEquals(
                    new long[] {Maps.tile(PASSES)},
                    Arrays.stream(cells).distinct().toArray());
            assertEquals(
                    SIDE * SIDE,
                    accelerator.index().find(Maps.GROUND, Maps.tile(PASSES)).size());
        }
    }

    @Test
    void anOwnerThatOverfillsTheQueueDrainsItItself() {
        Accelerator accelerator = new Accelerators().create(Maps.blank(400, 400), Owner.thisThread());

        for (int i = 0; i < 400 * 400; i++) {
            accelerator.set(Maps.GROUND, i % 400, i / 400, Maps.tile(1));
        }
        accelerator.flush();

        assertEquals(400 * 400, accelerator.index().occupiedCells(Maps.GROUND));
        accelerator.history().undo();
        assertEquals(0, accelerator.index().occupiedCells(Maps.GROUND));
    }

    @Test
    void anOwnerThatRefusesOneDrainIsAskedAgain() {
        ManualExecutor tasks = new ManualExecutor();
        AtomicBoolean refused = new AtomicBoolean();
        Accelerator accelerator = new Accelerators().create(Maps.blank(8, 8), new Owner() {
            @Override
            public boolean isCurrentThread() {
                return true;
            }

            @Override
            public void execute(Runnable task) {
                if (!refused.getAndSet(true)) {
                    throw new RejectedExecutionException("expected by the test");
                }
                tasks.execute(task);
            }
        });

        accelerator.set(Maps.GROUND, 0, 0, Maps.tile(1));
        accelerator.set(Maps.GROUND, 1, 0, Maps.tile(1));
        tasks.runAll();

        assertEquals(2, accelerator.index().occupiedCells(Maps.GROUND));
    }

    @ParameterizedTest
    @CsvSource({"false,The accelerator is closed", "true,Interrupted while waiting for room in the queue"})
    void closingOrAnInterruptReleasesAProducerThatWaitsForRoom(boolean interrupt, String message)
            throws InterruptedException {
        Accelerator accelerator = new Accelerators().create(Maps.blank(8, 8), Owner.thisThread());
        FutureTask<Void> edits = new FutureTask<>(() -> {
            while (true) {
                accelerator.set(Maps.GROUND, 0, 0, Maps.tile(1));
            }
        });
        Thread producer = new Thread(edits);
        producer.start();
        while (producer.getState() != Thread.State.TIMED_WAITING) {
            Thread.sleep(1);
        }

        (interrupt ? (Runnable) producer::interrupt : (Runnable) accelerator::close).run();

        assertEquals(
                message,
                assertThrows(ExecutionException.class, edits::get).getCause().getMessage());
    }

    @Test
    void queueingAllocatesNothing() {
        Accelerator accelerator = new Accelerators().create(Maps.blank(100, 100), Owner.thisThread());
        com.sun.management.ThreadMXBean memory = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = Long.MAX_VALUE;
        // Loading classes and starting a compilation allocate in some rounds; a cost for each edit would in all.
        for (int round = 0; round < 8; round++) {
            accelerator.flush();
            long before = memory.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 5000; i++) {
                accelerator.set(Maps.PROPS, i % 100, i / 100, Maps.tile(round));
                accelerator.replace(Maps.GROUND, i % 100, i / 100, Cell.EMPTY, Maps.tile(round));
                accelerator.clear(Maps.PROPS, 0, 0);
            }
            allocated = Math.min(allocated, memory.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, allocated);
    }

    /** Each pass takes effect on a cell only if the pass before it has, so one lost or late edit spoils that cell. */
    private static void produce(Accelerator accelerator, OwnerThread owner, int number) {
        for (int pass = 1; pass <= PASSES; pass++) {
            for (int cell = number; cell < SIDE * SIDE; cell += PRODUCERS) {
                accelerator.replace(
                        Maps.GROUND,
                        cell % SIDE,
                        cell / SIDE,
                        pass == 1 ? Cell.EMPTY : Maps.tile(pass - 1),
                        Maps.tile(pass));
            }
            long mark = Maps.tile(100 + number * PASSES + pass);
            owner.run(accelerator.begin("Pair").fill(Maps.GROUND, PAIRS, mark).fill(Maps.PROPS, PAIRS, mark)::commit);
        }
    }

    private static Set<Long> readPairs(Accelerator accelerator, AtomicBoolean producing) {
        Set<Long> seen = new HashSet<>();
        while (producing.get()) {
            TileMap map = accelerator.map();
            long[] both = LongStream.concat(
                            Arrays.stream(Maps.cells(map, Maps.GROUND, PAIRS)),
                            Arrays.stream(Maps.cells(map, Maps.PROPS, PAIRS)))
                    .distinct()
                    .toArray();
            assertEquals(1, both.length);
            seen.add(both[0]);
        }
        return seen;
    }
}
