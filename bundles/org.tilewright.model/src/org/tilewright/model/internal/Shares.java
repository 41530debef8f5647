package org.tilewright.model.internal;

import java.util.List;
import java.util.function.BiConsumer;
import org.tilewright.model.Progress;

/** Shares a job's progress out evenly among its items. */
public final class Shares {
    private Shares() {}

    public static <T> void forEach(List<T> items, Progress progress, BiConsumer<T, Progress> action) {
        for (int i = 0; i < items.size(); i++) {
            action.accept(items.get(i), of(progress, i, items.size()));
        }
    }

    /** The part of the progress that belongs to one of {@code count} equal tasks. */
    public static Progress of(Progress progress, int index, int count) {
        return progress.between((double) index / count, (index + 1.0) / count);
    }
}
