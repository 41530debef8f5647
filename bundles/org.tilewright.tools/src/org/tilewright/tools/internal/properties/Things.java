package org.tilewright.tools.internal.properties;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What one sheet shows, and the way to change them all.
 *
 * @param all at least one
 * @param editor makes an undo step of this name, which changes each as it is by then
 */
public record Things<T>(List<T> all, BiConsumer<String, UnaryOperator<T>> editor) {
    /** It is tried out first, so that a refusal reaches the caller even if the step has to wait its turn. */
    public void change(String step, UnaryOperator<T> change) {
        if (!all.stream().map(change).toList().equals(all)) {
            editor.accept(step, change);
        }
    }

    /** One part of each, such as its shape. */
    public <P> Things<P> parts(Function<T, P> partOf, BiFunction<T, P, T> with) {
        return new Things<>(
                all.stream().map(partOf).toList(),
                (step, change) -> editor.accept(step, thing -> with.apply(thing, change.apply(partOf.apply(thing)))));
    }

    /** Empty if they differ in it. */
    <V> Optional<V> shared(Function<T, V> value) {
        return sharedBy(all, value);
    }

    static <T, V> Optional<V> sharedBy(List<T> some, Function<T, V> value) {
        V first = value.apply(some.get(0));
        return some.stream().allMatch(each -> value.apply(each).equals(first)) ? Optional.of(first) : Optional.empty();
    }
}
