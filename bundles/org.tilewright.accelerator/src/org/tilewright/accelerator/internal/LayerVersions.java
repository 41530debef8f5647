package org.tilewright.accelerator.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/** The cells of one tile layer in two versions of a map. They are empty in a version that lacks the layer. */
public record LayerVersions(int id, CellGrid before, CellGrid after) {
    /** The layers of {@code after} from the bottom, then those that have gone. */
    public static List<LayerVersions> of(TileMap before, TileMap after) {
        Map<Integer, CellGrid> old = new LinkedHashMap<>();
        before.tileLayers().forEach(layer -> old.put(layer.id(), layer.cells()));
        List<LayerVersions> all = new ArrayList<>();
        for (TileLayer layer : after.tileLayers()) {
            CellGrid none = CellGrid.empty(layer.cells().chunkSize());
            all.add(new LayerVersions(
                    layer.id(), Objects.requireNonNullElse(old.remove(layer.id()), none), layer.cells()));
        }
        old.forEach((id, cells) -> all.add(new LayerVersions(id, cells, CellGrid.empty(cells.chunkSize()))));
        return all;
    }
}
