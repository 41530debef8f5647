package org.tilewright.tools.internal.maps;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileMap;

/** Adds an empty layer as a part of a larger edit. */
public final class NewLayer {
    private NewLayer() {}

    /** A tile layer. Returns its id. */
    public static int above(Transaction edit, int layerId, UnaryOperator<LayerInfo> setUp) {
        return at(edit, LayerPlace.above(layerId), setUp);
    }

    /** As {@link #above}. */
    public static int below(Transaction edit, int layerId, UnaryOperator<LayerInfo> setUp) {
        return at(edit, new LayerPlace(LayerPlace.Side.BELOW, layerId), setUp);
    }

    /** Over all others. Returns its id. */
    public static int onTop(Transaction edit, LayerKind kind, UnaryOperator<LayerInfo> setUp) {
        return add(
                edit,
                kind,
                setUp,
                (map, layer) -> map.withLayers(
                        Stream.concat(map.layers().stream(), Stream.of(layer)).toList()));
    }

    private static int at(Transaction edit, LayerPlace place, UnaryOperator<LayerInfo> setUp) {
        return add(edit, LayerKind.TILE, setUp, (map, layer) -> LayerStack.inserted(map, place, List.of(layer)));
    }

    private static int add(
            Transaction edit,
            LayerKind kind,
            UnaryOperator<LayerInfo> setUp,
            BiFunction<TileMap, Layer, TileMap> insert) {
        int id = edit.preview().nextLayerId();
        edit.change(map -> {
            Layer empty = kind.emptyFor(map, id);
            return MapLimits.checked(Ids.reserved(insert.apply(map, empty.withInfo(setUp.apply(empty.info())))));
        });
        return id;
    }
}
