package org.tilewright.project.internal.search;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;

/** Lets a template be searched as a map of one object. */
final class AsMap {
    private AsMap() {}

    /** Empty for what has neither cells nor objects. */
    static Optional<TileMap> of(Asset asset) {
        if (asset instanceof Template template) {
            return Optional.of(new TileMap(
                    Grid.orthogonal(0, 0, 1, 1),
                    Stream.ofNullable(template.tileset()).toList(),
                    List.of(new ObjectLayer(LayerInfo.named(1, ""), List.of(template.object())))));
        }
        return asset instanceof TileMap map ? Optional.of(map) : Optional.empty();
    }

    /** The opposite of {@link #of}. A template has just the tileset of its tile. */
    static Asset back(Asset like, TileMap map) {
        if (like instanceof TileMap) {
            return map;
        }
        MapObject object = ((ObjectLayer) map.layers().get(0)).objects().get(0);
        return new Template(
                object,
                map.tilesets().stream()
                        .filter(slot -> slot.slot() == Cell.slot(object.tile()))
                        .findFirst()
                        .orElse(null));
    }
}
