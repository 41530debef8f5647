package org.tilewright.tools.internal.painting;

import java.util.List;
import java.util.stream.Stream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.CellGrid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileLayer;

/** Adds an empty tile layer as a part of a larger edit. */
public final class NewLayer {
    private NewLayer() {}

    /** Returns its id. */
    public static int above(Transaction edit, int layerId, String name) {
        int id = edit.preview().nextLayerId();
        edit.change(map -> {
            Layer added = new TileLayer(
                    LayerInfo.named(id, name), map.grid().area(), CellGrid.empty(CellGrid.DEFAULT_CHUNK_SIZE));
            return map.withLayers(inserted(map.layers(), layerId, added));
        });
        return id;
    }

    private static List<Layer> inserted(List<Layer> stack, int layerId, Layer added) {
        return stack.stream()
                .<Layer>map(layer -> layer instanceof GroupLayer group
                        ? new GroupLayer(group.info(), inserted(group.layers(), layerId, added))
                        : layer)
                .flatMap(layer -> layer.id() == layerId ? Stream.of(layer, added) : Stream.of(layer))
                .toList();
    }
}
