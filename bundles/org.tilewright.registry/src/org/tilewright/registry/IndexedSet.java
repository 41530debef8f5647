package org.tilewright.registry;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A set with constant-time add, look-up and removal that is walked as an array. Removal changes the order. */
final class IndexedSet<E> {
    private final List<E> elements = new ArrayList<>();
    private final IdentityHashMap<E, Integer> indices = new IdentityHashMap<>();

    void add(E element) {
        if (indices.putIfAbsent(element, elements.size()) == null) {
            elements.add(element);
        }
    }

    void remove(E element) {
        Integer index = indices.remove(element);
        if (index != null) {
            E last = elements.remove(elements.size() - 1);
            if (index < elements.size()) {
                elements.set(index, last);
                indices.put(last, index);
            }
        }
    }

    boolean isEmpty() {
        return elements.isEmpty();
    }

    /** Moves every element to the end of {@code target}. */
    void drainTo(List<E> target) {
        for (int i = 0; i < elements.size(); i++) {
            target.add(elements.get(i));
            indices.remove(elements.get(i));
        }
        elements.clear();
    }
}
