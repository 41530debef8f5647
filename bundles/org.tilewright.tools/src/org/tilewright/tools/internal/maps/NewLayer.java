package org.tilewright.tools.internal.maps;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;

/** Adds an empty layer as a part of a larger edit. */
public final class NewLayer {
    private NewLayer() {}

    /** An object layer over all others. Returns its id. */
    public static int forObjects(Transaction edit) {
        int id = edit.preview().nextLayerId();
        edit.change(map -> Ids.reserved(
                map.withLayers(Stream.concat(map.layers().stream(), Stream.of(LayerKind.OBJECT.emptyFor(map, id)))
                        .toList())));
        return id;
    }

    /** A tile layer. Returns its id. */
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
