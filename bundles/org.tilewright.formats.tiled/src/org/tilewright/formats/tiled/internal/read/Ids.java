package org.tilewright.formats.tiled.internal.read;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.tree.Element;

/** Keeps ids unique. What has none, or one that is taken, gets a negative id, which nothing in a file can have. */
final class Ids {
    private final Set<Integer> taken = new HashSet<>();
    private final Map<Integer, Integer> repeated = new HashMap<>();
    private int nextSpare = -1;

    int of(Element element) throws ProblemException {
        int id = element.get("id").integer(0);
        if (id > 0 && taken.add(id)) {
            return id;
        }
        if (id > 0) {
            repeated.put(nextSpare, id);
        }
        return nextSpare--;
    }

    /** The ids that were taken, by those given in their place. */
    Map<Integer, Integer> repeated() {
        return repeated;
    }
}
