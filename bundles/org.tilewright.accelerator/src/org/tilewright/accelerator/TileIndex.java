package org.tilewright.accelerator;

import java.util.List;
import org.tilewright.accelerator.internal.EditChecks;
import org.tilewright.accelerator.internal.Indexer;
import org.tilewright.accelerator.internal.LayerIndex;
import org.tilewright.model.Cell;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/**
 * What is in each layer, and where. Any thread. Answers are always those of the current map: a question first does
 * whatever indexing the background has not yet done, which costs as much as the changes since the last one.
 */
public final class TileIndex {
    private final Indexer indexer;

    TileIndex(Indexer indexer) {
        this.indexer = indexer;
    }

    /** The chunks of a layer that have a tile, as the cells that they cover, in no particular order. */
    public List<TileRect> occupiedChunks(int layerId) {
        return indexer.ask(layerId, LayerIndex::occupiedChunks);
    }

    /** How many cells of a layer have a tile. */
    public long occupiedCells(int layerId) {
        return indexer.ask(layerId, LayerIndex::occupiedCells);
    }

    /** The smallest rectangle around a layer's tiles; empty if it has none. */
    public TileRect bounds(int layerId) {
        return indexer.ask(layerId, LayerIndex::bounds);
    }

    /** The cells of a layer that have this tile, flipped or not, in no particular order. */
    public List<TilePoint> find(int layerId, long tile) {
        EditChecks.requireKind(indexer.map(), tile);
        return indexer.ask(layerId, layer -> layer.find(Cell.withoutFlags(tile)));
    }

    /** The chunks of a layer that have this tile, flipped or not, as the cells that they cover. Not API. */
    public List<TileRect> chunksWith(int layerId, long tile) {
        return indexer.ask(layerId, layer -> layer.chunksWith(Cell.withoutFlags(tile)));
    }
}
