package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tilewright.registry.RegistryRig.Element;

/** The registry reports an element or an observer that misbehaves, and serves the others. */
class FaultyElementsTest {
    private final RegistryRig rig = new RegistryRig();
    private final UpdateRegistry registry = rig.registry;

    @Test
    void aLayoutCycleStopsNamesItsElementsOnceAndIsCarriedOver() {
        Element hen = rig.element("hen");
        Element egg = rig.element("egg").in(Phase.LAYOUT, () -> registry.register(UpdateQueue.LAYOUT, hen));
        hen.in(Phase.LAYOUT, () -> registry.register(UpdateQueue.LAYOUT, egg));
        registry.register(UpdateQueue.LAYOUT, hen);
        registry.register(UpdateQueue.GRAPHIC, rig.element("bystander"));
        registry.update();
        assertEquals(10, rig.log.in(Phase.LAYOUT).size());
        assertTrue(rig.calls.contains("bystander drawn"));
        assertEquals(2, rig.frames.get());
        registry.update();
        assertEquals(20, rig.log.in(Phase.LAYOUT).size());
        assertEquals(List.of("Layout did not settle in 10 rounds: egg marks hen, hen marks egg"), rig.log.failures);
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
        Element sound = rig.element("sound");
        for (UpdateQueue queue : UpdateQueue.values()) {
            registry.register(queue, hostile);
            registry.register(queue, sound);
        }
        broken[0] = true;
        registry.update();
        assertEquals(Phase.values().length + 2, rig.calls.size());
        assertEquals(Phase.values().length + 3, rig.log.failures.size());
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
        registry.register(UpdateQueue.CLIP, rig.element("sound"));
        registry.update();
        assertEquals(List.of("sound CLIPPING"), rig.calls);
        assertEquals(1, rig.log.failures.size());
    }

    @Test
    void anObserverThatThrowsLosesNoMarkAndHarmsNoOther() {
        registry.removeObserver(rig.log);
        registry.addObserver((UpdateObserver) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {UpdateObserver.class}, (proxy, method, arguments) -> {
                    throw new IllegalStateException("expected by the test");
                }));
        registry.addObserver(rig.log);
        registry.requestFrame();
        assertEquals(1, rig.frames.get());
        Element element = rig.element("element").in(Phase.PRE_RENDER, registry::forceUpdate);
        registry.register(UpdateQueue.GRAPHIC, element);
        registry.update();
        assertEquals(List.of(element), rig.log.in(Phase.LATE_PRE_RENDER));
        assertEquals(1, rig.log.failures.size());
    }

    @Test
    void forcingFromInsideAnUpdateIsRefused() {
        registry.register(UpdateQueue.LAYOUT, rig.element("eager").in(Phase.LAYOUT, registry::forceUpdate));
        registry.update();
        assertEquals(1, rig.log.failures.size());
        assertTrue(rig.log.failures.get(0).contains("An update is running"));
        assertTrue(rig.calls.contains("eager POST_LAYOUT"));
    }
}
