package org.tilewright.tools.internal.painting;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Layer;
import org.tilewright.model.TileMap;
import org.tilewright.tools.LayerChoice;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.maps.LayerStack;
import org.tilewright.tools.internal.maps.NewLayer;

/**
 * Which layer each part of a stamp lands on. A single part goes to the current layer. Several go to the selected layers
 * if those are as many, and otherwise each to the layer of its name, which is added if there is none.
 */
public final class Targets {
    private final List<Integer> current;
    private final List<Integer> selected;

    /** It keeps the layers that are chosen now. */
    public Targets(LayerChoice layers) {
        current = layers.current().stream().map(Layer::id).toList();
        selected = LayerStack.idsOf(layers.tileLayers());
    }

    /** The current layer, if it can be painted. */
    Optional<Integer> current(Transaction edit) {
        return current.stream().filter(Cells.paintableIds(edit)::contains).findFirst();
    }

    /** Adds the tilesets and layers that are lacking, and gives the cells for each layer that can be painted, by id. */
    Map<Integer, CellGrid> prepare(Transaction edit, Stamp stamp) {
        List<Integer> chosen = stamp.parts().size() == 1 ? current : selected;
        stamp.addTilesetsTo(edit);
        Map<Integer, CellGrid> targets = new LinkedHashMap<>();
        for (int i = 0; i < stamp.parts().size(); i++) {
            Stamp.Part part = stamp.parts().get(i);
            if (!part.isBlankIn(stamp.area())) {
                targets.put(
                        chosen.size() == stamp.parts().size()
                                ? chosen.get(i)
                                : byName(edit, part.layerName(), targets.keySet()),
                        part.cells());
            }
        }
        targets.keySet().retainAll(Cells.paintableIds(edit));
        return targets;
    }

    private static int byName(Transaction edit, String name, Set<Integer> taken) {
        TileMap map = edit.preview();
        return map.tileLayers().stream()
                .filter(layer -> layer.name().equals(name) && !taken.contains(layer.id()))
                .map(Layer::id)
                .findFirst()
                .orElseGet(() -> NewLayer.above(
                        edit, map.layers().get(map.layers().size() - 1).id(), info -> info.withName(name)));
    }
}
