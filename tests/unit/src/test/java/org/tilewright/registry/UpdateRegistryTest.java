package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.registry.RegistryRig.Element;

class UpdateRegistryTest {
    private final RegistryRig rig = new RegistryRig();
    private final UpdateRegistry registry = rig.registry;

    @Test
    void everyElementFinishesAPhaseBeforeTheNextAndLayoutRunsShallowestFirst() {
        Element root = rig.element("root");
        Element deep = rig.element("deep").under(root);
        registry.register(UpdateQueue.GRAPHIC, deep);
        registry.register(UpdateQueue.CLIP, deep);
        registry.register(UpdateQueue.LAYOUT, deep);
        registry.register(UpdateQueue.LAYOUT, root);
        registry.update();
        assertEquals(
                "root PRELAYOUT, deep PRELAYOUT, root LAYOUT, deep LAYOUT, root POST_LAYOUT, deep POST_LAYOUT, "
                        + "root laid out, deep laid out, deep CLIPPING, deep PRE_RENDER, deep LATE_PRE_RENDER, deep drawn",
                String.join(", ", rig.calls));
    }

    @Test
    void depthIsCountedOnceAndTiesKeepTheirOrder() {
        Element root = rig.element("root");
        List<Element> elements = IntStream.range(0, 200)
                .mapToObj(i -> rig.element("e" + i).under(root))
                .toList();
        elements.forEach(element -> registry.register(UpdateQueue.LAYOUT, element));
        registry.update();
        assertEquals(elements, rig.log.in(Phase.LAYOUT));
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
        assertTrue(registry.tryRegister(UpdateQueue.CLIP, new Twin(rig.calls)));
        assertTrue(registry.tryRegister(UpdateQueue.CLIP, new Twin(rig.calls)));
        registry.update();
        assertEquals(List.of("CLIPPING", "CLIPPING"), rig.calls);
    }

    @Test
    void manyMarksAreOneRebuildAndOneFrameAndNoMarkIsNoFrame() {
        Element label = rig.element("label");
        assertEquals(
                1,
                IntStream.range(0, 100)
                        .filter(i -> registry.tryRegister(UpdateQueue.GRAPHIC, label))
                        .count());
        registry.update();
        registry.update();
        assertEquals(List.of("label PRE_RENDER", "label LATE_PRE_RENDER", "label drawn"), rig.calls);
        assertEquals(1, rig.frames.get());
    }

    @Test
    void aDestroyedElementIsDroppedButCompleted() {
        Element element = rig.element("gone");
        registry.register(UpdateQueue.LAYOUT, element);
        element.destroyed = true;
        assertFalse(registry.tryRegister(UpdateQueue.GRAPHIC, element));
        registry.update();
        assertEquals(List.of("gone laid out"), rig.calls);
    }

    /** The frame in which the mark is served: 1 for the same, and 2 for the next. */
    @ParameterizedTest
    @CsvSource({
        "PRELAYOUT,LAYOUT,1", "LAYOUT,LAYOUT,1", "POST_LAYOUT,LAYOUT,1", "CLIPPING,LAYOUT,2", "PRE_RENDER,LAYOUT,2",
        "LAYOUT,CLIP,1", "CLIPPING,CLIP,2", "LAYOUT,GRAPHIC,1", "CLIPPING,GRAPHIC,1", "PRE_RENDER,GRAPHIC,2",
        "LATE_PRE_RENDER,GRAPHIC,2"
    })
    void aMarkMadeDuringARebuildGetsAllItsPhases(Phase during, UpdateQueue queue, int frame) {
        Element marked = rig.element("marked");
        registry.register(
                UpdateQueue.of(during), rig.element("marker").in(during, () -> registry.register(queue, marked)));
        for (int drawn = 0; drawn < rig.frames.get(); drawn++) {
            registry.update();
        }
        assertEquals(frame, rig.frames.get());
        for (Phase phase : Phase.values()) {
            assertEquals(UpdateQueue.of(phase) == queue ? 1 : 0, Collections.frequency(rig.calls, "marked " + phase));
        }
    }

    @Test
    void eachCanvasHasItsOwnQueues() {
        AtomicInteger otherFrames = new AtomicInteger();
        UpdateRegistry other = rig.registries.create(otherFrames::incrementAndGet);
        registry.register(UpdateQueue.GRAPHIC, rig.element("mine"));
        other.update();
        assertEquals(List.of(), rig.calls);
        assertEquals(0, otherFrames.get());
    }

    @Test
    void aFrameRequestedDuringAnUpdateIsNotLost() {
        registry.register(UpdateQueue.GRAPHIC, rig.element("page").in(Phase.PRE_RENDER, registry::requestFrame));
        registry.update();
        assertEquals(2, rig.frames.get());
    }

    @Test
    void anElementCanBeUnregisteredAtAnyTimeAndIsCompletedAtOnce() {
        Element gone = rig.element("gone");
        registry.register(UpdateQueue.LAYOUT, rig.element("first").in(Phase.LAYOUT, () -> registry.unregister(gone)));
        registry.register(UpdateQueue.LAYOUT, gone);
        registry.register(UpdateQueue.GRAPHIC, gone);
        registry.update();
        assertEquals(
                "first PRELAYOUT, gone PRELAYOUT, first LAYOUT, gone laid out, gone drawn, first POST_LAYOUT, first laid out",
                String.join(", ", rig.calls));
    }

    @Test
    void anElementCanUnregisterItselfWhenItIsComplete() {
        registry.register(UpdateQueue.GRAPHIC, new UiElement() {
            @Override
            public void rebuild(Phase phase) {}

            @Override
            public void graphicComplete() {
                rig.calls.add("drawn");
                registry.unregister(this);
            }
        });
        registry.update();
        assertEquals(1, rig.calls.size());
        assertEquals(List.of(), rig.log.failures);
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
        Element root = rig.element("root");
        Element left = rig.element("left").under(root);
        Element leaf = rig.element("leaf").under(left);
        Element right = rig.element("right").under(root);
        List.of(right, leaf, root).forEach(element -> registry.register(UpdateQueue.LAYOUT, element));
        registry.register(UpdateQueue.GRAPHIC, leaf);
        registry.forceLayout(left);
        assertEquals(List.of(root, leaf), rig.log.in(Phase.LAYOUT));
        assertEquals(List.of(), rig.log.in(Phase.PRE_RENDER));
        registry.update();
        assertEquals(List.of(root, leaf, right), rig.log.in(Phase.LAYOUT));
        assertEquals(List.of(leaf), rig.log.in(Phase.PRE_RENDER));
    }

    @Test
    void aThrottleGivesTheFirstValueAtOnceThenOneForEachIntervalAndAlwaysTheLast() {
        List<Integer> seen = new ArrayList<>();
        Throttle<Integer> throttle = new Throttle<>(registry, rig.element("owner"), Duration.ofMillis(100), seen::add);
        for (int millis = 0; millis < 400; millis++) {
            if (millis <= 250) {
                throttle.set(millis);
            }
            registry.update();
            rig.clock.advance(1);
        }
        assertEquals(List.of(0, 100, 200, 250), seen);
        assertEquals(4, rig.frames.get());
        assertFalse(rig.clock.hasAlarms());
    }

    @Test
    void eachPhaseIsAFlightRecorderEvent(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("phases.jfr");
        Element element = rig.element("element");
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
}
