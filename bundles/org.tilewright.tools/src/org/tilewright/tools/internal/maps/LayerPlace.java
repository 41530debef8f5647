package org.tilewright.tools.internal.maps;

import java.util.List;
import java.util.stream.Stream;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;

/** A place in a map's stack, next to a layer or inside a group. */
public record LayerPlace(Side side, int layerId) {
    /** Where, from that layer. The last two need a group. */
    public enum Side {
        ABOVE,
        BELOW,
        TOP_OF,
        BOTTOM_OF
    }

    public static LayerPlace above(int layerId) {
        return new LayerPlace(Side.ABOVE, layerId);
    }

    /** The layers that take the place of the one with this id, once {@code added} are here. */
    List<Layer> join(Layer layer, List<Layer> added) {
        return switch (side) {
            case ABOVE -> joined(List.of(layer), added);
            case BELOW -> joined(added, List.of(layer));
            case TOP_OF -> List.of(new GroupLayer(layer.info(), joined(((GroupLayer) layer).layers(), added)));
            case BOTTOM_OF -> List.of(new GroupLayer(layer.info(), joined(added, ((GroupLayer) layer).layers())));
        };
    }

    private static List<Layer> joined(List<Layer> lower, List<Layer> upper) {
        return Stream.concat(lower.stream(), upper.stream()).toList();
    }
}
