package org.tilewright.registry;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;

/** One opinion of a node's sizes. The node's own content has priority 0. */
public record SizeHint(int priority, Sizes width, Sizes height) {
    /** A hint that overrules the content. */
    public static SizeHint of(Sizes width, Sizes height) {
        return new SizeHint(1, width, height);
    }

    /** A node with this hint is a boundary: changes inside it lay out nothing outside. */
    public static SizeHint fixed(double width, double height) {
        return of(Sizes.exactly(width), Sizes.exactly(height));
    }

    /** Each value comes from the highest priority that sets it. Ties take the largest, but for max the smallest. Not API. */
    public static Sizes resolve(List<SizeHint> hints, Axis axis) {
        return new Sizes(
                resolve(hints, axis, Sizes::min, Math::max),
                resolve(hints, axis, Sizes::preferred, Math::max),
                resolve(hints, axis, Sizes::max, Math::min),
                resolve(hints, axis, Sizes::flexible, Math::max));
    }

    private static double resolve(
            List<SizeHint> hints, Axis axis, ToDoubleFunction<Sizes> field, DoubleBinaryOperator tie) {
        double best = -1;
        int bestPriority = 0;
        for (SizeHint hint : hints) {
            double value = field.applyAsDouble(axis.of(hint.width, hint.height));
            if (value >= 0 && (best < 0 || hint.priority > bestPriority)) {
                best = value;
                bestPriority = hint.priority;
            } else if (value >= 0 && hint.priority == bestPriority) {
                best = tie.applyAsDouble(best, value);
            }
        }
        return best;
    }
}
