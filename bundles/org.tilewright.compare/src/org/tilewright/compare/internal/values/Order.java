package org.tilewright.compare.internal.values;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sequence of some things, by their keys. It is only a hint: it may name things that are gone, and lack new ones. */
public record Order(List<Object> keys) {
    public static final Order NONE = new Order(List.of());

    private static final Object START = new Object();
    private static final Object END = new Object();

    public Order {
        keys = List.copyOf(keys);
    }

    public static Order of(Collection<?> keys) {
        return new Order(List.<Object>copyOf(keys));
    }

    /** Whether the things that both have follow each other alike. */
    public boolean agreesWith(Order other) {
        return within(other).equals(other.within(this));
    }

    /** With the moves of both sides. Empty if they get in each other's way. */
    public Optional<Order> merged(Order ours, Order theirs) {
        Order common = within(ours).within(theirs);
        List<Object> byUs = ours.within(common).keys;
        List<Object> byThem = theirs.within(common).keys;
        List<Object> spine = new ArrayList<>();
        for (int i = 0; i < common.keys.size(); i++) {
            Object old = common.keys.get(i);
            if (!byUs.get(i).equals(old)
                    && !byThem.get(i).equals(old)
                    && !byUs.get(i).equals(byThem.get(i))) {
                return Optional.empty();
            }
            spine.add(byUs.get(i).equals(old) ? byThem.get(i) : byUs.get(i));
        }
        return Optional.of(woven(spine, ours, theirs));
    }

    /** This, with what only {@code weaker} has put where it is there. */
    public Order over(Order weaker) {
        return woven(within(weaker).keys, this, weaker);
    }

    /** Just these keys. Those that it lacks go last, or in their places if it is sorted. */
    public <K> List<K> arrange(Collection<K> wanted) {
        Map<Object, Integer> places = new HashMap<>();
        keys.forEach(key -> places.put(key, places.size()));
        boolean sorted = IntStream.range(1, keys.size()).allMatch(i -> compare(keys.get(i - 1), keys.get(i)) < 0);
        Comparator<K> order =
                sorted ? Order::compare : Comparator.comparingInt(key -> places.getOrDefault(key, Integer.MAX_VALUE));
        return wanted.stream().sorted(order).toList();
    }

    private Order within(Order other) {
        return new Order(keys.stream().filter(Set.copyOf(other.keys)::contains).toList());
    }

    /** What both sides put in one place is ordered by its keys, so it does not matter which side is which. */
    private static Order woven(List<Object> spine, Order one, Order other) {
        Set<Object> fixed = Set.copyOf(spine);
        Map<Object, Deque<Object>> ours = one.runsAfter(fixed);
        Map<Object, Deque<Object>> theirs = other.runsAfter(fixed);
        Set<Object> all = new LinkedHashSet<>();
        Stream.of(List.of(START), spine, List.of(END)).flatMap(List::stream).forEach(anchor -> {
            all.add(anchor);
            Deque<Object> left = ours.getOrDefault(anchor, new ArrayDeque<>(0));
            Deque<Object> right = theirs.getOrDefault(anchor, new ArrayDeque<>(0));
            while (!left.isEmpty() && !right.isEmpty()) {
                all.add((compare(left.element(), right.element()) <= 0 ? left : right).remove());
            }
            all.addAll(left);
            all.addAll(right);
        });
        all.remove(START);
        all.remove(END);
        return of(all);
    }

    /** The other keys, by the fixed one that they follow. What is last stays last. */
    private Map<Object, Deque<Object>> runsAfter(Set<Object> fixed) {
        Map<Object, Deque<Object>> runs = new HashMap<>();
        Object anchor = START;
        for (Object key : keys) {
            if (fixed.contains(key)) {
                anchor = key;
            } else {
                runs.computeIfAbsent(anchor, unused -> new ArrayDeque<>()).add(key);
            }
        }
        Optional.ofNullable(runs.remove(anchor)).ifPresent(last -> runs.put(END, last));
        return runs;
    }

    private static int compare(Object one, Object other) {
        return one instanceof Integer a && other instanceof Integer b
                ? a.compareTo(b)
                : one.toString().compareTo(other.toString());
    }
}
