package org.tilewright.registry;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.tilewright.registry.internal.UpdateRegistries;
import org.tilewright.testing.ManualClock;
import org.tilewright.testing.UpdateLog;

/** A registry with no canvas, and elements that list the calls they get. */
final class RegistryRig {
    final AtomicInteger frames = new AtomicInteger();
    final ManualClock clock = new ManualClock();
    final UpdateRegistries registries = new UpdateRegistries(clock);
    final UpdateRegistry registry = registries.create(frames::incrementAndGet);
    final UpdateLog log = new UpdateLog();
    final List<String> calls = new ArrayList<>();

    RegistryRig() {
        registry.addObserver(log);
    }

    Element element(String name) {
        return new Element(name);
    }

    final class Element implements UiElement {
        private final String name;
        private final Map<Phase, Runnable> actions = new EnumMap<>(Phase.class);
        private Element parent;
        int parentAsked;
        boolean destroyed;

        private Element(String name) {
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
