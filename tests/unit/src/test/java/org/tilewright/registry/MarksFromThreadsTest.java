package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tilewright.registry.RegistryRig.Element;

/** Marks that other threads make while the registry runs. */
class MarksFromThreadsTest {
    private final RegistryRig rig = new RegistryRig();
    private final UpdateRegistry registry = rig.registry;

    @Test
    void marksFromOtherThreadsAreNeverLostAndAreNoCycle() throws InterruptedException {
        AtomicInteger written = new AtomicInteger();
        AtomicInteger read = new AtomicInteger();
        UiElement reader = phase -> read.set(written.get());
        List<Thread> writers = IntStream.range(0, 4)
                .mapToObj(i -> new Thread(() -> {
                    for (int n = 0; n < 20_000; n++) {
                        written.incrementAndGet();
                        registry.register(i % 2 == 0 ? UpdateQueue.LAYOUT : UpdateQueue.GRAPHIC, reader);
                    }
                }))
                .toList();
        writers.forEach(Thread::start);
        int drawn = 0;
        while (writers.stream().anyMatch(Thread::isAlive) || drawn < rig.frames.get()) {
            if (drawn < rig.frames.get()) {
                drawn++;
                registry.update();
            }
        }
        for (Thread writer : writers) {
            writer.join();
        }
        assertEquals(80_000, read.get());
        assertEquals(List.of(), rig.log.failures);
    }

    @Test
    void aMarkFromAnotherThreadGetsAFrameEvenIfAForcedUpdateTakesIt() {
        for (int marks = 1; marks <= 500; marks++) {
            CompletableFuture<Void> marking =
                    CompletableFuture.runAsync(() -> registry.register(UpdateQueue.GRAPHIC, phase -> {}));
            while (!marking.isDone()) {
                registry.forceUpdate();
            }
            assertEquals(marks, rig.frames.get());
            registry.update();
        }
    }

    @Test
    void aMarkThatAnotherThreadMakesOnAnElementsBehalfIsNoCycle() {
        Element busy = rig.element("busy");
        Runnable worker = () -> registry.runAs(busy, () -> registry.register(UpdateQueue.LAYOUT, busy));
        busy.in(Phase.LAYOUT, () -> CompletableFuture.runAsync(worker).join());
        registry.register(UpdateQueue.LAYOUT, busy);
        registry.update();
        assertEquals(List.of(busy), rig.log.in(Phase.LAYOUT));
        assertEquals(List.of(), rig.log.failures);
        assertEquals(2, rig.frames.get());
    }
}
