package org.tilewright.tools.internal.maps;

import java.util.List;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;

/** Adds an empty tile layer as a part of a larger edit. */
public final class NewLayer {
    private NewLayer() {}

    /** Returns its id. */
    public static int above(Transaction edit, int layerId, UnaryOperator<LayerInfo> setUp) {
        int id = edit.preview().nextLayerId();
        edit.change(map -> {
            Layer empty = LayerKind.TILE.emptyFor(map, id);
            return MapLimits.checked(Ids.reserved(LayerStack.inserted(
                    map, LayerPlace.above(layerId), List.of(empty.withInfo(setUp.apply(empty.info()))))));
        });
        return id;
    }
}
