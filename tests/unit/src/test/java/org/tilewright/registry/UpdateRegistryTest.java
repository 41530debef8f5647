package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.registry.internal.UpdateRegistries;
import org.tilewright.testing.ManualClock;
import org.tilewright.testing.UpdateLog;

class UpdateRegistryTest {
    private final AtomicInteger frames = new AtomicInteger();
    private final ManualClock clock = new ManualClock();
    private final UpdateRegistry registry = new UpdateRegistries(clock).create(frames::incrementAndGet);
    private final UpdateLog log = new UpdateLog();
    private final List<String> calls = new ArrayList<>();

    @BeforeEach
    void observe() {
        registry.addObserver(log);
    }

    @Test
    void everyElementFinishesAPhaseBeforeTheNextAndLayoutRunsShallowestFirst() {
        Element root = new Element("root");
        Element deep = new Element("deep").under(root);
        registry.register(UpdateQueue.GRAPHIC, deep);
        registry.register(UpdateQueue.CLIP, deep);
        registry.register(UpdateQueue.LAYOUT, deep);
        registry.register(UpdateQueue.LAYOUT, root);
        registry.update();
        assertEquals(
                "root PRELAYOUT, deep PRELAYOUT, root LAYOUT, deep LAYOUT, root POST_LAYOUT, deep POST_LAYOUT, "
                        + "root laid out, deep laid out, deep CLIPPING, deep PRE_RENDER, deep LATE_PRE_RENDER, deep drawn",
                String.join(", ", calls));
    }

    @Test
    void depthIsCountedOnceAndTiesKeepTheirOrder() {
        Element root = new Element("root");
        List<Element> elements = IntStream.range(0, 200)
                .mapToObj(i -> new Element("e" + i).under(root))
                .toList();
        elements.forEach(element -> registry.register(UpdateQueue.LAYOUT, element));
        registry.update();
        assertEquals(elements, log.in(Phase.LAYOUT));
        assertEquals(
                Set.of(1), elements.stream().map(element -> element.parentAsked).collect(Collectors.toSet()));
    }

    @Test
    void elementsThatAreEqualAreStillTwo() {
        record Twin(List<String> calls) implements UiElement {
            @Override
            public void rebuild(Phase phase) {
                calls.add(phase.name());
            }
        }
        assertTrue(registry.tryRegister(UpdateQueue.CLIP, new Twin(calls)));
        assertTrue(registry.tryRegister(UpdateQueue.CLIP, new Twin(calls)));
        registry.update();
        assertEquals(List.of("CLIPPING", "CLIPPING"), calls);
    }

    @Test
    void manyMarksAreOneRebuildAndOneFrameAndNoMarkIsNoFrame() {
        Element label = new Element("label");
        assertEquals(
                1,
                IntStream.range(0, 100)
                        .filter(i -> registry.tryRegister(UpdateQueue.GRAPHIC, label))
                        .count());
        registry.update();
        registry.update();
        assertEquals(List.of("label PRE_RENDER", "label LATE_PRE_RENDER", "label drawn"), calls);
        assertEquals(1, frames.get());
    }

    @Test
    void aDestroyedElementIsDroppedButCompleted() {
        Element element = new Element("gone");
        registry.register(UpdateQueue.LAYOUT, element);
        element.destroyed = true;
        assertFalse(registry.tryRegister(UpdateQueue.GRAPHIC, element));
        registry.update();
        assertEquals(List.of("gone laid out"), calls);
    }

    /** The frame in which the mark is served: 1 for the same, and 2 for the next. */
    @ParameterizedTest
    @CsvSource({
        "PRELAYOUT,LAYOUT,1", "LAYOUT,LAYOUT,1", "POST_LAYOUT,LAYOUT,1", "CLIPPING,LAYOUT,2", "PRE_RENDER,LAYOUT,2",
        "LAYOUT,CLIP,1", "CLIPPING,CLIP,2", "LAYOUT,GRAPHIC,1", "CLIPPING,GRAPHIC,1", "PRE_RENDER,GRAPHIC,2",
        "LATE_PRE_RENDER,GRAPHIC,2"
    })
    void aMarkMadeDuringARebuildGetsAllItsPhases(Phase during, UpdateQueue queue, int frame) {
        Element marked = new Element("marked");
        registry.register(
                UpdateQueue.of(during), new Element("marker").in(during, () -> registry.register(queue, marked)));
        for (int drawn = 0; drawn < frames.get(); drawn++) {
            registry.update();
        }
        assertEquals(frame, frames.get());
        for (Phase phase : Phase.values()) {
            assertEquals(UpdateQueue.of(phase) == queue ? 1 : 0, Collections.frequency(calls, "marked " + phase));
        }
    }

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
        while (writers.stream().anyMatch(Thread::isAlive) || drawn < frames.get()) {
            if (drawn < frames.get()) {
                drawn++;
                registry.update();
            }
        }
        for (Thread writer : writers) {
            writer.join();
        }
        assertEquals(80_000, read.get());
        assertEquals(List.of(), log.failures);
    }

    @Test
    void eachCanvasHasItsOwnQueues() {
        AtomicInteger otherFrames = new AtomicInteger();
        UpdateRegistry other = new UpdateRegistries().create(otherFrames::incrementAndGet);
        registry.register(UpdateQueue.GRAPHIC, new Element("mine"));
        other.update();
        assertEquals(List.of(), calls);
        assertEquals(0, otherFrames.get());
    }

    @Test
    void aLayoutCycleStopsNamesItsElementsOnceAndIsCarriedOver() {
        Element hen = new Element("hen");
        Element egg = new Element("egg").in(Phase.LAYOUT, () -> registry.register(UpdateQueue.LAYOUT, hen));
        hen.in(Phase.LAYOUT, () -> registry.register(UpdateQueue.LAYOUT, egg));
        registry.register(UpdateQueue.LAYOUT, hen);
        registry.register(UpdateQueue.GRAPHIC, new Element("bystander"));
        registry.update();
        assertEquals(10, log.in(Phase.LAYOUT).size());
        assertTrue(calls.contains("bystander drawn"));
        assertEquals(2, frames.get());
        registry.update();
        assertEquals(20, log.in(Phase.LAYOUT).size());
        assertEquals(List.of("Layout did not settle in 10 rounds: egg marks hen, hen marks egg"), log.failures);
    }

    @Test
    void aFrameRequestedDuringAnUpdateIsNotLost() {
        registry.register(UpdateQueue.GRAPHIC, new Element("page").in(Phase.PRE_RENDER, registry::requestFrame));
        registry.update();
        assertEquals(2, frames.get());
    }

    @Test
    void anElementCanBeUnregisteredAtAnyTimeAndIsCompletedAtOnce() {
        Element gone = new Element("gone");
        registry.register(UpdateQueue.LAYOUT, new Element("first").in(Phase.LAYOUT, () -> registry.unregister(gone)));
        registry.register(UpdateQueue.LAYOUT, gone);
        registry.register(UpdateQueue.GRAPHIC, gone);
        registry.update();
        assertEquals(
                "first PRELAYOUT, gone PRELAYOUT, first LAYOUT, gone laid out, gone drawn, first POST_LAYOUT, first laid out",
                String.join(", ", calls));
    }

    @Test
    void anElementThatThrowsFromEveryMethodHarmsNoOther() {
        boolean[] broken = {false};
        UiElement hostile = (UiElement) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {UiElement.class}, (proxy, method, arguments) -> {
                    if (broken[0]) {
                        throw new IllegalStateException("expected by the test");
                    }
                    return false;
                });
        Element sound = new Element("sound");
        for (UpdateQueue queue : UpdateQueue.values()) {
            registry.register(queue, hostile);
            registry.register(queue, sound);
        }
        broken[0] = true;
        registry.update();
        assertEquals(Phase.values().length + 2, calls.size());
        assertEquals(Phase.values().length + 3, log.failures.size());
        assertFalse(registry.isRebuildingLayout() || registry.isRebuildingGraphics());
    }

    @Test
    void anErrorInAnElementOrInItsNameHarmsNoOther() {
        registry.register(UpdateQueue.CLIP, new UiElement() {
            @Override
            public void rebuild(Phase phase) {
                throw new Error("expected by the test");
            }

            @Override
            public String toString() {
                throw new NoClassDefFoundError("expected by the test");
            }
        });
        registry.register(UpdateQueue.CLIP, new Element("sound"));
        registry.update();
        assertEquals(List.of("sound CLIPPING"), calls);
        assertEquals(1, log.failures.size());
    }

    @Test
    void anObserverThatThrowsLosesNoMarkAndHarmsNoOther() {
        registry.removeObserver(log);
        registry.addObserver((UpdateObserver) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {UpdateObserver.class}, (proxy, method, arguments) -> {
                    throw new IllegalStateException("expected by the test");
                }));
        registry.addObserver(log);
        registry.requestFrame();
        assertEquals(1, frames.get());
        Element element = new Element("element").in(Phase.PRE_RENDER, registry::forceUpdate);
        registry.register(UpdateQueue.GRAPHIC, element);
        registry.update();
        assertEquals(List.of(element), log.in(Phase.LATE_PRE_RENDER));
        assertEquals(1, log.failures.size());
    }

    @Test
    void anElementCanUnregisterItselfWhenItIsComplete() {
        registry.register(UpdateQueue.GRAPHIC, new UiElement() {
            @Override
            public void rebuild(Phase phase) {}

            @Override
            public void graphicComplete() {
                calls.add("drawn");
                registry.unregister(this);
            }
        });
        registry.update();
        assertEquals(1, calls.size());
        assertEquals(List.of(), log.failures);
    }

    @Test
    void aMarkFromAnotherThreadGetsAFrameEvenIfAForcedUpdateTakesIt() {
        for (int marks = 1; marks <= 500; marks++) {
            CompletableFuture<Void> marking =
                    CompletableFuture.runAsync(() -> registry.register(UpdateQueue.GRAPHIC, phase -> {}));
            while (!marking.isDone()) {
                registry.forceUpdate();
            }
            assertEquals(marks, frames.get());
            registry.update();
        }
    }

    @Test
    void aMarkThatAnotherThreadMakesOnAnElementsBehalfIsNoCycle() {
        Element busy = new Element("busy");
        Runnable worker = () -> registry.runAs(busy, () -> registry.register(UpdateQueue.LAYOUT, busy));
        busy.in(Phase.LAYOUT, () -> CompletableFuture.runAsync(worker).join());
        registry.register(UpdateQueue.LAYOUT, busy);
        registry.update();
        assertEquals(List.of(busy), log.in(Phase.LAYOUT));
        assertEquals(List.of(), log.failures);
        assertEquals(2, frames.get());
    }

    @Test
    void itSaysWhatItIsRebuilding() {
        List<String> states = new ArrayList<>();
        UiElement curious = phase -> states.add(registry.isRebuildingLayout() + " " + registry.isRebuildingGraphics());
        Arrays.stream(UpdateQueue.values()).forEach(queue -> registry.register(queue, curious));
        registry.forceUpdate();
        assertEquals(
                List.of("true false", "true false", "true false", "false false", "false true", "false true"), states);
    }

    @Test
    void forcingOneSubtreeLeavesTheRestWaiting() {
        Element root = new Element("root");
        Element left = new Element("left").under(root);
        Element leaf = new Element("leaf").under(left);
        Element right = new Element("right").under(root);
        List.of(right, leaf, root).forEach(element -> registry.register(UpdateQueue.LAYOUT, element));
        registry.register(UpdateQueue.GRAPHIC, leaf);
        registry.forceLayout(left);
        assertEquals(List.of(root, leaf), log.in(Phase.LAYOUT));
        assertEquals(List.of(), log.in(Phase.PRE_RENDER));
        registry.update();
        assertEquals(List.of(root, leaf, right), log.in(Phase.LAYOUT));
        assertEquals(List.of(leaf), log.in(Phase.PRE_RENDER));
    }

    @Test
    void forcingFromInsideAnUpdateIsRefused() {
        registry.register(UpdateQueue.LAYOUT, new Element("eager").in(Phase.LAYOUT, registry::forceUpdate));
        registry.update();
        assertEquals(1, log.failures.size());
        assertTrue(log.failures.get(0).contains("An update is running"));
        assertTrue(calls.contains("eager POST_LAYOUT"));
    }

    @Test
    void aThrottleGivesTheFirstValueAtOnceThenOneForEachIntervalAndAlwaysTheLast() {
        List<Integer> seen = new ArrayList<>();
        Throttle<Integer> throttle = new Throttle<>(registry, new Element("owner"), Duration.ofMillis(100), seen::add);
        for (int millis = 0; millis < 400; millis++) {
            if (millis <= 250) {
                throttle.set(millis);
            }
            registry.update();
            clock.advance(1);
        }
        assertEquals(List.of(0, 100, 200, 250), seen);
        assertEquals(4, frames.get());
        assertFalse(clock.hasAlarms());
    }

    @Test
    void eachPhaseIsAFlightRecorderEvent(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("phases.jfr");
        Element element = new Element("element");
        Arrays.stream(UpdateQueue.values()).forEach(queue -> registry.register(queue, element));
        try (Recording recording = new Recording()) {
            recording.enable("org.tilewright.UiPhase");
            recording.start();
            registry.update();
            recording.dump(file);
        }
        assertEquals(
                List.of(Phase.values()),
                RecordingFile.readAllEvents(file).stream()
                        .filter(event -> event.getEventType().getName().equals("org.tilewright.UiPhase"))
                        .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                        .map(event -> Phase.valueOf(event.getString("phase")))
                        .toList());
    }

    private final class Element implements UiElement {
        private final String name;
        private final Map<Phase, Runnable> actions = new EnumMap<>(Phase.class);
        private Element parent;
        private int parentAsked;
        private boolean destroyed;

        Element(String name) {
            this.name = name;
        }

        Element under(Element above) {
            parent = above;
            return this;
        }

        Element in(Phase phase, Runnable action) {
            actions.put(phase, action);
            return this;
        }

        @Override
        public void rebuild(Phase phase) {
            calls.add(name + " " + phase);
            actions.getOrDefault(phase, () -> {}).run();
        }

        @Override
        public UiElement parent() {
            parentAsked++;
            return parent;
        }

        @Override
        public boolean isDestroyed() {
            return destroyed;
        }

        @Override
        public void layoutComplete() {
            calls.add(name + " laid out");
        }

        @Override
        public void graphicComplete() {
            calls.add(name + " drawn");
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
