package org.tilewright.examples.extension;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.tilewright.model.Cell;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/** Counts how often each tile is used. */
final class Census {
    private Census() {}

    /** A line for each tile, the commonest first. It visits every chunk, so keep it off the UI thread. */
    static List<String> of(TileMap map) {
        Map<Long, Long> counts = new TreeMap<>();
        for (TileLayer layer : map.tileLayers()) {
            long[] cells = new long[layer.cells().chunkSize() * layer.cells().chunkSize()];
            layer.cells().forEachChunk(layer.area(), (x, y, chunk) -> {
                chunk.read(0, cells, 0, cells.length);
                Arrays.stream(cells)
                        .filter(cell -> cell != Cell.EMPTY)
                        .forEach(cell -> counts.merge(Cell.withoutFlags(cell), 1L, Long::sum));
            });
        }
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(count -> count.getValue() + " of "
                        + Objects.requireNonNull(map.tileset(Cell.slot(count.getKey())))
                                .name() + " #" + Cell.tileId(count.getKey()))
                .toList();
    }
}
