package org.tilewright.registry;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A set with constant-time add, look-up and removal, by identity. Removal changes the order. */
final class IndexedSet<E> {
    private final List<E> elements = new ArrayList<>();
    private final IdentityHashMap<E, Integer> indices = new IdentityHashMap<>();

    boolean add(E element) {
        boolean added = indices.putIfAbsent(element, elements.size()) == null;
        if (added) {
            elements.add(element);
        }
        return added;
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

    boolean contains(E element) {
        return indices.containsKey(element);
    }

    boolean isEmpty() {
        return elements.isEmpty();
    }

    List<E> toList() {
        return isEmpty() ? List.of() : List.copyOf(elements);
    }

    /** Empties the set, at a cost that follows its size now and not the largest that it has had. */
    List<E> drain() {
        List<E> all = toList();
        for (int i = 0; i < all.size(); i++) {
            indices.remove(all.get(i));
        }
        elements.clear();
        return all;
    }
}
