package org.tilewright.tools.internal.maps;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.model.CellGrid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/** The kinds of layer that can be added. */
public enum LayerKind {
    TILE("Tile Layer"),
    OBJECT("Object Layer"),
    IMAGE("Image Layer"),
    GROUP("Group");

    final String noun;

    LayerKind(String noun) {
        this.noun = noun;
    }

    /** With the lowest number in its name that the map has free. */
    Layer emptyFor(TileMap map, int id) {
        Set<String> taken = map.allLayers().stream().map(Layer::name).collect(Collectors.toSet());
        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> noun + " " + number)
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
        LayerInfo info = LayerInfo.named(id, name);
        return switch (this) {
            case TILE -> new TileLayer(info, map.grid().area(), CellGrid.empty(CellGrid.DEFAULT_CHUNK_SIZE));
            case OBJECT -> new ObjectLayer(info, List.of());
            case IMAGE -> new ImageLayer(info, null, false, false);
            case GROUP -> new GroupLayer(info, List.of());
        };
    }
}
