package org.tilewright.formats.tiled.internal.write;

import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Gives the id to write for a layer or an object, or 0 for none. A file that had no ids gains them only when it is written anew. */
final class IdCounter implements IntUnaryOperator {
    private final Map<Integer, Integer> repeated;
    private final boolean assigns;
    private int next;

    IdCounter(int counter, IntStream ids, Map<Integer, Integer> repeated, boolean assigns) {
        this.repeated = repeated;
        this.assigns = assigns;
        next = (int) Math.min(Math.max(counter, ids.max().orElse(0) + 1L), Integer.MAX_VALUE);
    }

    @Override
    public int applyAsInt(int id) {
        int own = repeated.getOrDefault(id, id);
        if (own > 0) {
            return own;
        }
        return assigns ? next++ : 0;
    }

    int next() {
        return next;
    }
}
