package org.tilewright.compare.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.compare.internal.values.FlatMap;
import org.tilewright.compare.internal.values.Order;

/** Finds the layers that one side has removed while the other worked in them. Each is one conflict, with all that it holds. */
final class LostLayers {
    private final FlatMap base;
    private final FlatMap ours;
    private final FlatMap theirs;

    /** It changes the tables of {@code theirs}. */
    LostLayers(FlatMap base, FlatMap ours, FlatMap theirs) {
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
    }

    /** Takes those changes out of their side, so that the rest merges. Returns the edits that would make them, for each layer. */
    Map<Integer, List<Edit>> setAside() {
        Map<Integer, List<Edit>> aside = new LinkedHashMap<>();
        for (int id : base.layers().keySet()) {
            if (!ours.layers().containsKey(id) && theirs.layers().containsKey(id) && hasWork(id, theirs, ours)) {
                List<Edit> edits =
                        new ArrayList<>(List.of(orderOf(theirs.layers().get(id).parent())));
                withdraw(id, edits);
                aside.put(id, edits);
            }
        }
        // Second, since the first step may have put things back into layers that they have removed.
        for (int id : base.layers().keySet()) {
            if (ours.layers().containsKey(id) && !theirs.layers().containsKey(id) && hasWork(id, ours, theirs)) {
                aside.put(id, List.of(new Edit(List.of(FlatMap.LAYERS, id), null)));
                restore(id);
            }
        }
        return aside;
    }

    /** What the other side has moved out of the layer is no work in it. */
    private boolean hasWork(int id, FlatMap keeper, FlatMap remover) {
        return !Edit.between(base.layers().get(id), keeper.layers().get(id)).isEmpty()
                || !membersOf(id, remover.layers()).isEmpty()
                || !membersOf(id, remover.objects()).isEmpty()
                || membersOf(id, keeper.layers()).stream()
                        .anyMatch(member -> hasCome(member, id, base.layers())
                                || (!remover.layers().containsKey(member) && hasWork(member, keeper, remover)))
                || membersOf(id, keeper.objects()).stream()
                        .anyMatch(member -> hasCome(member, id, base.objects())
                                || (!remover.objects().containsKey(member)
                                        && !Edit.between(
                                                        base.objects().get(member),
                                                        keeper.objects().get(member))
                                                .isEmpty()));
    }

    private static <T> boolean hasCome(int id, int parent, Map<Integer, FlatMap.Held<T>> earlier) {
        return !earlier.containsKey(id) || earlier.get(id).parent() != parent;
    }

    private void restore(int id) {
        copy(id, base.layers(), theirs.layers());
        copy(id, base.orders(), theirs.orders());
        membersOf(id, base.layers()).stream()
                .filter(member -> !theirs.layers().containsKey(member))
                .forEach(this::restore);
        membersOf(id, base.objects()).stream()
                .filter(member -> !theirs.objects().containsKey(member))
                .forEach(member -> copy(member, base.objects(), theirs.objects()));
    }

    private void withdraw(int id, List<Edit> edits) {
        edits.add(orderOf(id));
        for (int member : membersOf(id, theirs.layers())) {
            if (!ours.layers().containsKey(member)) {
                withdraw(member, edits);
            } else {
                edits.add(withdrawn(FlatMap.LAYERS, member, FlatMap::layers));
            }
        }
        membersOf(id, theirs.objects())
                .forEach(member -> edits.add(withdrawn(FlatMap.OBJECTS, member, FlatMap::objects)));
        edits.add(withdrawn(FlatMap.LAYERS, id, FlatMap::layers));
    }

    /** What we still have elsewhere only stays where we have it. */
    private <T> Edit withdrawn(String table, int id, Function<FlatMap, Map<Integer, FlatMap.Held<T>>> things) {
        FlatMap.Held<T> theirOwn = Objects.requireNonNull(things.apply(theirs).remove(id));
        FlatMap.Held<T> ourOwn = things.apply(ours).get(id);
        if (ourOwn == null) {
            return new Edit(List.of(table, id), theirOwn);
        }
        things.apply(theirs).put(id, new FlatMap.Held<>(ourOwn.parent(), theirOwn.thing()));
        return new Edit(List.of(table, id, "parent"), theirOwn.parent());
    }

    private Edit orderOf(int parent) {
        return new Edit(List.of(FlatMap.ORDERS, parent), theirs.orders().getOrDefault(parent, Order.NONE));
    }

    private static <T> List<Integer> membersOf(int parent, Map<Integer, FlatMap.Held<T>> things) {
        return things.entrySet().stream()
                .filter(each -> each.getValue().parent() == parent)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static <T> void copy(int id, Map<Integer, T> from, Map<Integer, T> to) {
        Optional.ofNullable(from.get(id)).ifPresent(value -> to.put(id, value));
    }
}
