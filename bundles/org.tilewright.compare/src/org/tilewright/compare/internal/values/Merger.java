package org.tilewright.compare.internal.values;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.CellGrid;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileInfo;

/** Merges three versions of a value, part by part. Where both sides have changed a part in different ways, it keeps ours. */
public final class Merger {
    private final List<Edit> leftOut = new ArrayList<>();

    /** The edits of their side that {@link #merge} could not make. */
    public List<Edit> leftOut() {
        return List.copyOf(leftOut);
    }

    public Object merge(Object base, Object ours, Object theirs) {
        return Objects.requireNonNull(merge(List.of(), base, ours, theirs));
    }

    private @Nullable Object merge(
            List<Object> path, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (Objects.equals(base, theirs)) {
            return ours;
        }
        if (Objects.equals(base, ours) && !(ours instanceof Record || ours instanceof Map)) {
            return theirs;
        }
        if (base instanceof CellGrid old && ours instanceof CellGrid one && theirs instanceof CellGrid other) {
            return mergeCells(path, old, one, other);
        }
        if (ours instanceof Order one && theirs instanceof Order other) {
            return (base instanceof Order old ? old : Order.NONE)
                    .merged(one, other)
                    .orElseGet(() -> {
                        leftOut.add(new Edit(path, other));
                        return one.over(other);
                    });
        }
        if (base != null && ours != null && theirs != null && areSeparable(base, ours, theirs)) {
            return mergeParts(path, base, ours, theirs);
        }
        if (Edit.between(base, theirs).isEmpty() || Edit.between(ours, theirs).isEmpty()) {
            return ours;
        }
        if (Edit.between(base, ours).isEmpty()) {
            return theirs;
        }
        Optional<Object> blank = blankFor(base, ours, theirs);
        if (blank.isPresent()) {
            Merger attempt = new Merger();
            Object merged = attempt.merge(
                    Objects.requireNonNullElse(base, blank.get()),
                    Objects.requireNonNullElse(ours, blank.get()),
                    Objects.requireNonNullElse(theirs, blank.get()));
            if (attempt.leftOut.isEmpty() || (ours != null && theirs != null)) {
                attempt.leftOut.forEach(edit -> leftOut.add(new Edit(
                        Stream.concat(path.stream(), edit.path().stream()).toList(), edit.value())));
                return merged;
            }
        }
        if (!(ours instanceof Order || theirs instanceof Order)) {
            leftOut.add(new Edit(path, theirs));
        }
        return ours;
    }

    private CellGrid mergeCells(List<Object> path, CellGrid base, CellGrid ours, CellGrid theirs) {
        CellChanges byUs = CellChanges.between(base, ours);
        CellChanges byThem = CellChanges.between(base, theirs);
        CellChanges clashing = byThem.against(byUs, true);
        if (clashing.isEmpty()) {
            return byThem.applyTo(ours);
        }
        leftOut.add(new Edit(path, clashing));
        return byThem.against(byUs, false).applyTo(ours);
    }

    private Object mergeParts(List<Object> path, Object base, Object ours, Object theirs) {
        Map<Object, Object> old = Parts.of(base);
        Map<Object, Object> one = Parts.of(ours);
        Map<Object, Object> other = Parts.of(theirs);
        Order byUs = Order.of(one.keySet());
        Order byThem = Order.of(other.keySet());
        Map<Object, Object> merged = new LinkedHashMap<>();
        for (Object key :
                (ours instanceof List ? orderOf(base, ours, theirs).orElseThrow() : byUs.over(byThem)).keys()) {
            Object part = merge(Edit.below(path, key), old.get(key), one.get(key), other.get(key));
            if (part != null) {
                merged.put(key, part);
            }
        }
        return Parts.joined(ours, merged);
    }

    private static Optional<Order> orderOf(Object base, Object ours, Object theirs) {
        return Order.of(Parts.of(base).keySet())
                .merged(
                        Order.of(Parts.of(ours).keySet()),
                        Order.of(Parts.of(theirs).keySet()));
    }

    private static boolean areSeparable(Object base, Object ours, Object theirs) {
        return !Ties.bind(base, ours, theirs)
                && Parts.correspond(base, ours)
                && Parts.correspond(base, theirs)
                && (!(base instanceof List) || orderOf(base, ours, theirs).isPresent());
    }

    /** A file leaves out a tile of a sheet, or a class's value, of which it has nothing to say. */
    private static Optional<Object> blankFor(@Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (base == null
                && ours instanceof PropertyValue.Members one
                && theirs != null
                && Parts.correspond(one, theirs)) {
            return Optional.of(new PropertyValue.Members(PropertySet.NONE, one.customType()));
        }
        return Stream.of(base, ours, theirs)
                        .allMatch(each -> each == null || (each instanceof TileInfo tile && tile.image() == null))
                ? Optional.of(TileInfo.NONE)
                : Optional.empty();
    }
}
