package org.tilewright.tools.internal.properties;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The rows of a list that is no property's value, such as a project's folders. */
public final class ListRows {
    private ListRows() {}

    /** {@code rowOf} gets each item's index, and the item as a thing to change. The rows can be removed and moved. */
    public static <T> List<Row> of(Things<List<T>> list, String noun, BiFunction<Integer, Things<T>, Row> rowOf) {
        int count = list.all().get(0).size();
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    Row row = rowOf.apply(
                            index,
                            list.parts(
                                    items -> items.get(index),
                                    (items, item) -> changed(items, copy -> copy.set(index, item))));
                    row.allowing(
                            Row.Deed.REMOVE,
                            () -> list.change("Remove " + noun, items -> changed(items, copy -> copy.remove(index))));
                    if (index > 0) {
                        row.allowing(
                                Row.Deed.RAISE,
                                () -> list.change(
                                        "Move " + noun,
                                        items -> changed(items, copy -> Collections.swap(copy, index, index - 1))));
                    }
                    return index + 1 == count
                            ? row
                            : row.allowing(
                                    Row.Deed.LOWER,
                                    () -> list.change(
                                            "Move " + noun,
                                            items -> changed(items, copy -> Collections.swap(copy, index, index + 1))));
                })
                .toList();
    }

    public static <T> List<T> changed(List<T> items, Consumer<List<T>> change) {
        List<T> copy = new ArrayList<>(items);
        change.accept(copy);
        return copy;
    }
}
