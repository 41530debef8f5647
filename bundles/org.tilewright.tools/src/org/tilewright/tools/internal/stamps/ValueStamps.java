package org.tilewright.tools.internal.stamps;

import java.util.Optional;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.tools.LayerChoice;
import org.tilewright.tools.Stamp;

/** Keeps values on the layers that live rules read, and art off them. */
public final class ValueStamps {
    private ValueStamps() {}

    /** For a layer of values, the map's first value, and for any other its first tile. */
    public static Stamp firstFor(TileMap map, Layer layer) {
        return RuleMarks.rulesOf(layer)
                .flatMap(rules -> map.tilesets().stream()
                        .flatMap(slot ->
                                slot.tileset().tileInfos().keySet().stream().map(id -> Cell.of(slot.slot(), id)))
                        .filter(cell -> RuleMarks.valueOf(map, cell) > 0)
                        .findFirst())
                .map(cell -> Stamp.of(1, cell))
                .orElseGet(() -> StampUpkeep.firstTileOf(map));
    }

    /** Whether the stamp is art and the layer one of values, or it is a value that belongs on another layer. */
    public static boolean clash(TileMap map, Layer layer, Stamp stamp) {
        if (!(layer instanceof TileLayer) || stamp.parts().size() != 1 || stamp.get(0, 0) == Cell.EMPTY) {
            return false;
        }
        return RuleMarks.rulesOf(layer).isPresent()
                ? !isValue(map, stamp)
                : isValue(map, stamp) && topLayer(map, true).isPresent();
    }

    /** Present if they {@link #clash}. */
    public static Optional<String> refusalOf(TileMap map, Layer layer, Stamp stamp) {
        return clash(map, layer, stamp)
                ? refusalOfArt(layer)
                        .or(() ->
                                Optional.of("Layer \"" + layer.name() + "\" takes art: pick a tile, or another layer"))
                : Optional.empty();
    }

    /** Present for a layer of values. */
    public static Optional<String> refusalOfArt(Layer layer) {
        return RuleMarks.rulesOf(layer)
                .map(rules ->
                        "Layer \"" + layer.name() + "\" takes values: pick one in the Terrains view, or another layer");
    }

    /** The top layer that suits the stamp, if {@code current} does not. */
    public static Optional<Layer> betterLayer(TileMap map, Layer current, Stamp stamp) {
        boolean value = isValue(map, stamp);
        if (value ? RuleMarks.rulesOf(current).isPresent() : !clash(map, current, stamp)) {
            return Optional.empty();
        }
        return topLayer(map, value);
    }

    /** Of those that can be painted, and that take values or else art. Rules have the layers of their output to themselves. */
    public static Optional<Layer> topLayer(TileMap map, boolean ofValues) {
        return map.effectiveLayers().stream()
                .filter(layer -> LayerChoice.isPaintable(layer)
                        && RuleMarks.rulesOf(layer).isPresent() == ofValues
                        && !RuleMarks.isOutput(layer))
                .reduce((lower, upper) -> upper);
    }

    private static boolean isValue(TileMap map, Stamp stamp) {
        return RuleMarks.valueOf(TilesetMatch.withAll(stamp.newTilesets(), map), stamp.get(0, 0)) > 0;
    }
}
