package org.tilewright.registry;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Takes elements from one queue through that queue's phases, and owes each of them one completion call. */
final class Rebuilder {
    private final List<Phase> phases;
    private final Consumer<UiElement> completion;
    private final Guard guard;
    private final IndexedSet<UiElement> started = new IndexedSet<>();
    private final IndexedSet<UiElement> completing = new IndexedSet<>();

    Rebuilder(UpdateQueue queue, Consumer<UiElement> completion, Guard guard) {
        phases = Arrays.stream(Phase.values())
                .filter(phase -> UpdateQueue.of(phase) == queue)
                .toList();
        this.completion = completion;
        this.guard = guard;
    }

    void run(List<UiElement> elements) {
        if (!elements.isEmpty()) {
            elements.forEach(started::add);
            phases.forEach(phase -> run(phase, elements));
        }
    }

    void completeAll() {
        if (!started.isEmpty()) {
            started.toList().stream().filter(started::contains).forEach(this::complete);
        }
    }

    /** The element gets none of the phases that are still to come. It may unregister itself from its completion. */
    void complete(UiElement element) {
        started.remove(element);
        if (completing.add(element)) {
            guard.run(element, () -> completion.accept(element));
            completing.remove(element);
        }
    }

    private void run(Phase phase, List<UiElement> elements) {
        PhaseEvent event = new PhaseEvent();
        event.begin();
        long start = System.nanoTime();
        for (UiElement element : elements) {
            guard.run(element, () -> {
                if (started.contains(element) && !element.isDestroyed()) {
                    element.rebuild(phase);
                }
            });
        }
        long nanos = System.nanoTime() - start;
        event.phase = phase.name();
        event.elements = elements.size();
        event.commit();
        guard.tell(observer -> observer.ran(phase, elements, nanos));
    }
}
