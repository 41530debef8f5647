package org.tilewright.accelerator.internal;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/** Pending edits, grouped by layer and chunk, so that applying them reads and writes each dirty chunk once. */
public final class DirtyTable {
    private final int chunkSize;
    private final List<LayerPatch> layers = new ArrayList<>();

    public DirtyTable(int chunkSize) {
        this.chunkSize = chunkSize;
    }

    public LayerPatch layer(int layerId) {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).layerId() == layerId) {
                return layers.get(i);
            }
        }
        LayerPatch patch = new LayerPatch(layerId, chunkSize);
        layers.add(patch);
        return patch;
    }

    public int chunkCount() {
        int count = 0;
        for (int i = 0; i < layers.size(); i++) {
            count += layers.get(i).chunkCount();
        }
        return count;
    }

    public TileMap applyTo(TileMap map) {
        TileMap result = map;
        for (LayerPatch patch : layers) {
            if (patch.chunkCount() > 0) {
                TileLayer layer = result.tileLayer(patch.layerId());
                result = result.with(layer.withCells(patch.applyTo(layer.cells())));
            }
        }
        return result;
    }

    /** Forgets the edits, and keeps some of their storage for the next ones. */
    public void clear() {
        layers.forEach(LayerPatch::clear);
    }
}
