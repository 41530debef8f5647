package org.tilewright.render.internal.view;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Layer;
import org.tilewright.registry.internal.Mixing;

/** Which layers a surface can blend by itself. Any other must be composed together with all that lies below it. */
public final class LayerMixing {
    private static final Map<BlendMode, Mixing> BY_MODE = Map.of(
            BlendMode.NORMAL,
            Mixing.OVER,
            BlendMode.ADD,
            Mixing.ADD,
            BlendMode.MULTIPLY,
            Mixing.MULTIPLY,
            BlendMode.SCREEN,
            Mixing.SCREEN,
            BlendMode.EXCLUSION,
            Mixing.EXCLUSION);

    private LayerMixing() {}

    /** Only for a layer above the {@link #flattenedCount}. */
    public static Mixing of(Layer layer) {
        return Objects.requireNonNull(BY_MODE.get(layer.info().blend()));
    }

    /** How many layers from the bottom must be composed as one, if the device is to blend only those that it can. */
    public static int flattenedCount(List<Layer> layers, Predicate<Layer> deviceBlends) {
        int count = layers.size();
        while (count > 0 && canMix(layers.get(count - 1), deviceBlends)) {
            count--;
        }
        return count;
    }

    private static boolean canMix(Layer layer, Predicate<Layer> deviceBlends) {
        BlendMode mode = layer.info().blend();
        return mode == BlendMode.NORMAL || (BY_MODE.containsKey(mode) && deviceBlends.test(layer));
    }
}
