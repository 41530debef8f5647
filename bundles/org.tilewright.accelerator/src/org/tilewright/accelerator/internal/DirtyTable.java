package org.tilewright.accelerator.internal;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/** Pending edits, grouped by layer and chunk, so that applying them reads and writes each dirty chunk once. */
public final class DirtyTable {
    private final TileMap base;
    private final List<LayerPatch> layers = new ArrayList<>();

    public DirtyTable(TileMap base) {
        this.base = base;
    }

    public LayerPatch layer(int layerId) {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).layerId() == layerId) {
                return layers.get(i);
            }
        }
        LayerPatch patch =
                new LayerPatch(layerId, base.tileLayer(layerId).cells().chunkSize());
        layers.add(patch);
        return patch;
    }

    public TileMap applyTo(TileMap map) {
        TileMap result = map;
        for (LayerPatch patch : layers) {
            TileLayer layer = result.tileLayer(patch.layerId());
            result = result.with(layer.withCells(patch.applyTo(layer.cells())));
        }
        return result;
    }
}
