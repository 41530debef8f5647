package org.tilewright.benchmarks.editing;

import java.util.Arrays;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.wiring.LayerChecksums;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.TileLayer;

/** A square layer as a plain array of the numbers that a TMX file holds, row by row. */
public final class PlainLayer {
    private final int id;
    private final int side;
    private final int[] gids;

    private PlainLayer(MapDocument document, TileLayer layer) {
        id = layer.id();
        side = layer.area().width();
        gids = new int[side * side];
        Arrays.setAll(gids, index -> LayerChecksums.gidOf(layer.cells().get(index % side, index / side), document));
    }

    /** A copy of the bottom layer, which is a world's fullest and the one that benchmarks edit. */
    public static PlainLayer terrainOf(MapDocument document) {
        return new PlainLayer(document, document.map().tileLayers().get(0));
    }

    public static List<PlainLayer> allOf(MapDocument document) {
        return document.map().tileLayers().stream()
                .map(layer -> new PlainLayer(document, layer))
                .toList();
    }

    public int id() {
        return id;
    }

    public int side() {
        return side;
    }

    /** The array itself, not a copy. */
    public int[] gids() {
        return gids;
    }

    /** Fails unless the document's layer of this id holds the same cells. */
    public void requireIn(MapDocument document) {
        int[] actual = new PlainLayer(document, document.map().tileLayer(id)).gids;
        int index = Arrays.mismatch(gids, actual);
        if (index >= 0) {
            throw new BenchmarkException("Cell " + index % side + "," + index / side + " of " + document.file() + " is "
                    + actual[index] + ", but " + gids[index] + " in the plain array.");
        }
    }
}
