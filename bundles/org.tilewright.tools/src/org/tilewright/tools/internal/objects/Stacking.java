package org.tilewright.tools.internal.objects;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.tilewright.model.MapObject;

/** The ways in which objects move through their layer's list. */
public enum Stacking {
    RAISE("Raise", ""),
    LOWER("Lower", ""),
    TO_TOP("Raise", " to Top"),
    TO_BOTTOM("Lower", " to Bottom");

    final String verb;
    final String ending;

    Stacking(String verb, String ending) {
        this.verb = verb;
        this.ending = ending;
    }

    /** Each run of the objects passes one other, or all others. They keep their order among themselves. */
    List<MapObject> apply(List<MapObject> objects, Set<Integer> ids) {
        List<MapObject> next = new ArrayList<>(objects);
        if (this == TO_TOP || this == TO_BOTTOM) {
            next.sort(Comparator.comparing(object -> ids.contains(object.id()) == (this == TO_TOP)));
            return next;
        }
        int step = this == RAISE ? 1 : -1;
        for (int i = this == RAISE ? next.size() - 2 : 1; i >= 0 && i < next.size(); i -= step) {
            if (ids.contains(next.get(i).id())
                    && !ids.contains(next.get(i + step).id())) {
                Collections.swap(next, i, i + step);
            }
        }
        return next;
    }
}
