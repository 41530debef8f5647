package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UpdateRegistryTest {
    private final AtomicInteger frames = new AtomicInteger();
    private final UpdateRegistry registry = new UpdateRegistries().create(frames::incrementAndGet);
    private final List<String> calls = new ArrayList<>();

    @Test
    void everyElementFinishesAPhaseBeforeTheNextAndLayoutRunsShallowestFirst() {
        UiElement deep = element("deep", 2, phase -> {});
        registry.registerGraphic(deep);
        registry.registerLayout(deep);
        registry.registerLayout(element("root", 0, phase -> {}));

        registry.update();

        assertEquals(
                List.of(
                        "root PRELAYOUT",
                        "deep PRELAYOUT",
                        "root LAYOUT",
                        "deep LAYOUT",
                        "root POST_LAYOUT",
                        "deep POST_LAYOUT",
                        "deep PRE_RENDER",
                        "deep LATE_PRE_RENDER"),
                calls);
    }

    @Test
    void manyMarksAreOneRebuildAndOneFrameAndNoMarkIsNoFrame() {
        UiElement label = element("label", 0, phase -> {});
        IntStream.range(0, 100).forEach(i -> registry.registerGraphic(label));

        registry.update();
        registry.update();

        assertEquals(List.of("label PRE_RENDER", "label LATE_PRE_RENDER"), calls);
        assertEquals(1, frames.get());
    }

    @Test
    void aGraphicMarkedInLayoutIsRebuiltNowAndOneMarkedLaterGetsTheNextFrame() {
        UiElement late = element("late", 0, phase -> {});
        UiElement graphic = element("graphic", 0, phase -> registry.registerGraphic(late));
        registry.registerLayout(element("layout", 0, phase -> registry.registerGraphic(graphic)));

        registry.update();
        assertEquals("graphic LATE_PRE_RENDER", calls.get(calls.size() - 1));
        assertEquals(2, frames.get());

        registry.update();
        assertEquals("late LATE_PRE_RENDER", calls.get(calls.size() - 1));
        assertEquals(2, frames.get());
    }

    @Test
    void aFrameRequestedDuringAnUpdateIsNotLost() {
        registry.registerGraphic(element("page", 0, phase -> registry.requestFrame()));

        registry.update();

        assertEquals(2, frames.get());
    }

    @Test
    void neitherAnUnregisteredElementNorOneThatThrowsAffectsTheOthers() {
        UiElement gone = element("gone", 0, phase -> {});
        registry.registerGraphic(gone);
        registry.registerGraphic(phase -> {
            throw new IllegalStateException("expected by the test");
        });
        registry.registerGraphic(element("sound", 0, phase -> {}));
        registry.unregister(gone);

        registry.update();

        assertEquals(List.of("sound PRE_RENDER", "sound LATE_PRE_RENDER"), calls);
    }

    private UiElement element(String name, int depth, Consumer<Phase> action) {
        return new UiElement() {
            @Override
            public void rebuild(Phase phase) {
                calls.add(name + " " + phase);
                action.accept(phase);
            }

            @Override
            public int depth() {
                return depth;
            }
        };
    }
}
