package org.tilewright.testing;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.tilewright.registry.Phase;
import org.tilewright.registry.UiElement;
import org.tilewright.registry.UpdateObserver;

/** What a registry has run and reported. */
public final class UpdateLog implements UpdateObserver {
    public final List<String> failures = new ArrayList<>();
    private final Map<Phase, List<UiElement>> ran = new EnumMap<>(Phase.class);

    @Override
    public void ran(Phase phase, List<UiElement> elements, long nanos) {
        in(phase).addAll(elements);
    }

    @Override
    public void failed(String message) {
        failures.add(message);
    }

    public List<UiElement> in(Phase phase) {
        return ran.computeIfAbsent(phase, unused -> new ArrayList<>());
    }

    public void clear() {
        ran.clear();
    }
}
