package org.tilewright.compare.internal.values;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.CellGrid;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Link;
import org.tilewright.model.internal.Links;

/**
 * A new value for one part of a larger one.
 *
 * @param path the {@link Parts} that lead to it
 * @param value null if the part goes; {@link CellChanges} for cells
 */
public record Edit(List<Object> path, @Nullable Object value) {
    public Edit {
        path = List.copyOf(path);
    }

    /** The smallest edits that make one value the same as the other. Links are the same if their texts or their files are. */
    public static List<Edit> between(@Nullable Object before, @Nullable Object after) {
        List<Edit> edits = new ArrayList<>();
        collect(List.of(), before, after, edits);
        return edits;
    }

    /** An edit of something that the value lacks is an {@link IllegalArgumentException}. */
    public static Object apply(Object value, List<Edit> edits) {
        return Objects.requireNonNull(apply(value, edits, 0));
    }

    public static List<Object> below(List<Object> path, Object key) {
        return Stream.concat(path.stream(), Stream.of(key)).toList();
    }

    private static void collect(List<Object> path, @Nullable Object before, @Nullable Object after, List<Edit> edits) {
        if (Objects.equals(before, after) || areSpelledApart(before, after)) {
            return;
        }
        if (before instanceof CellGrid old && after instanceof CellGrid cells) {
            CellChanges changes = CellChanges.between(old, cells);
            if (!changes.isEmpty()) {
                edits.add(new Edit(path, changes));
            }
        } else if (before != null && after != null && Parts.correspond(before, after) && keepsOrder(before, after)) {
            Map<Object, Object> old = Parts.of(before);
            Parts.of(after).forEach((key, part) -> {
                Object earlier = old.remove(key);
                if (!part.equals(earlier)) {
                    collect(below(path, key), earlier, part, edits);
                }
            });
            old.keySet().forEach(key -> edits.add(new Edit(below(path, key), null)));
        } else {
            edits.add(new Edit(path, after));
        }
    }

    private static boolean areSpelledApart(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Link a && other instanceof Link b) {
            return a.text().equals(b.text())
                    || Links.pathOf(a)
                            .filter(file -> Links.pathOf(b).equals(Optional.of(file)))
                            .isPresent();
        }
        if (one instanceof ImageRegion a && other instanceof ImageRegion b) {
            return between(Records.componentsOf(a), Records.componentsOf(b)).isEmpty();
        }
        if (one instanceof List<?> a && other instanceof List<?> b) {
            return a.size() == b.size()
                    && IntStream.range(0, a.size())
                            .allMatch(i -> between(a.get(i), b.get(i)).isEmpty());
        }
        // The only path in an asset is that of its own file.
        return one instanceof Path && other instanceof Path;
    }

    /** Edits add items only at a list's end. */
    private static boolean keepsOrder(Object before, Object after) {
        if (!(before instanceof List)) {
            return true;
        }
        Set<Object> wanted = Parts.of(after).keySet();
        Set<Object> reached = new LinkedHashSet<>(Parts.of(before).keySet());
        reached.retainAll(wanted);
        reached.addAll(wanted);
        return Order.of(reached).equals(Order.of(wanted));
    }

    private static @Nullable Object apply(@Nullable Object value, List<Edit> edits, int depth) {
        Object result = value;
        Map<Object, List<Edit>> byPart = new LinkedHashMap<>();
        for (Edit edit : edits) {
            if (edit.path.size() == depth) {
                result = edit.inPlaceOf(result);
            } else {
                byPart.computeIfAbsent(edit.path.get(depth), unused -> new ArrayList<>())
                        .add(edit);
            }
        }
        if (byPart.isEmpty()) {
            return result;
        }
        if (result == null || !Parts.correspond(result, result)) {
            throw new IllegalArgumentException("What was to be changed is no longer there");
        }
        Map<Object, Object> parts = Parts.of(result);
        Order order = Order.of(parts.keySet());
        byPart.forEach((key, its) -> parts.compute(key, (unused, part) -> apply(part, its, depth + 1)));
        if (result instanceof Map) {
            order.arrange(parts.keySet()).forEach(key -> parts.put(key, Objects.requireNonNull(parts.remove(key))));
        }
        return Parts.joined(result, parts);
    }

    private @Nullable Object inPlaceOf(@Nullable Object old) {
        if (value instanceof CellChanges changes && old instanceof CellGrid cells) {
            return changes.applyTo(cells);
        }
        return value instanceof Order order && old instanceof Order weaker ? order.over(weaker) : value;
    }
}
