package org.tilewright.tools.internal;

import java.util.List;
import java.util.function.BiConsumer;
import org.tilewright.model.Progress;

/** Shares a job's progress out evenly among its items. */
public final class Shares {
    private Shares() {}

    public static <T> void forEach(List<T> items, Progress progress, BiConsumer<T, Progress> action) {
        for (int i = 0; i < items.size(); i++) {
            action.accept(items.get(i), progress.between((double) i / items.size(), (i + 1.0) / items.size()));
        }
    }
}
