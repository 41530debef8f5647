package org.tilewright.compare.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Pairs the things of two lists, by one likeness after another. Namesakes pair in order. */
final class Pairing<T> {
    private final List<T> from;
    private final List<T> to;
    private final ToIntFunction<T> id;
    private final Map<Integer, Integer> pairs = new HashMap<>();

    Pairing(List<T> from, List<T> to, ToIntFunction<T> id) {
        this.from = new ArrayList<>(from);
        this.to = new ArrayList<>(to);
        this.id = id;
    }

    /** Things without a key stay as they are. */
    Pairing<T> by(Function<T, Optional<?>> key) {
        return by(thing -> true, key);
    }

    /** Only for some things of the first list. */
    Pairing<T> by(Predicate<T> wanted, Function<T, Optional<?>> key) {
        return by(wanted, thing -> true, key);
    }

    /** Only for some things of each list. */
    Pairing<T> by(Predicate<T> wanted, Predicate<T> offered, Function<T, Optional<?>> key) {
        Map<Object, Deque<Integer>> waiting = new HashMap<>();
        to.stream()
                .filter(offered)
                .forEach(thing -> key.apply(thing)
                        .ifPresent(its -> waiting.computeIfAbsent(its, unused -> new ArrayDeque<>(1))
                                .add(id.applyAsInt(thing))));
        from.stream()
                .filter(wanted)
                .forEach(thing -> key.apply(thing)
                        .map(waiting::get)
                        .map(Deque::poll)
                        .ifPresent(partner -> pairs.put(id.applyAsInt(thing), partner)));
        return withoutPaired();
    }

    Pairing<T> where(BiPredicate<T, T> alike) {
        for (T thing : from) {
            to.stream()
                    .filter(other -> !pairs.containsValue(id.applyAsInt(other)) && alike.test(thing, other))
                    .findFirst()
                    .ifPresent(partner -> pairs.put(id.applyAsInt(thing), id.applyAsInt(partner)));
        }
        return withoutPaired();
    }

    /** Whether something is left that has no id of its own in its file. */
    boolean hasNameless() {
        return Stream.concat(from.stream(), to.stream()).anyMatch(thing -> id.applyAsInt(thing) < 0);
    }

    /** From the ids of the first list to those of the second. */
    Map<Integer, Integer> pairs() {
        return pairs;
    }

    private Pairing<T> withoutPaired() {
        Set<Integer> taken = new HashSet<>(pairs.values());
        from.removeIf(thing -> pairs.containsKey(id.applyAsInt(thing)));
        to.removeIf(thing -> taken.contains(id.applyAsInt(thing)));
        return this;
    }
}
