package org.tilewright.compare.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.RuleMarks;

/** Layers, by their ids, or by their names in files that give them none. */
final class NumberedLayers implements Numbered {
    @Override
    public List<Integer> idsIn(TileMap map) {
        return map.allLayers().stream().map(Layer::id).toList();
    }

    @Override
    public int nextIdIn(TileMap map) {
        return map.nextLayerId();
    }

    @Override
    public Map<Integer, Integer> lineage(TileMap from, TileMap to) {
        Pairing<Layer> pairing = new Pairing<>(from.allLayers(), to.allLayers(), Layer::id)
                .by(layer -> Optional.of(List.of(layer.kind(), layer.id())).filter(key -> layer.id() > 0));
        if (pairing.hasNameless()) {
            pairing.by(layer -> Optional.of(layer.withInfo(layer.info().withId(0))))
                    .by(layer -> Optional.of(List.of(layer.kind(), layer.name())))
                    .by(layer -> Optional.of(layer.withInfo(LayerInfo.named(0, ""))))
                    .by(layer -> Optional.of(List.of(layer.kind(), layer.id())));
        }
        return pairing.pairs();
    }

    /** Live rules make the layers of their art on whichever side first needs them. */
    @Override
    public Map<Integer, Integer> twins(TileMap from, Set<Integer> newThere, TileMap to, Set<Integer> newHere) {
        return new Pairing<>(
                        from.allLayers().stream()
                                .filter(layer -> newThere.contains(layer.id()))
                                .toList(),
                        to.allLayers().stream()
                                .filter(layer -> newHere.contains(layer.id()))
                                .toList(),
                        Layer::id)
                .by(layer -> Optional.of(List.of(
                                layer.kind(),
                                RuleMarks.textOf(layer.info().custom(), RuleMarks.OUTPUT),
                                RuleMarks.textOf(layer.info().custom(), RuleMarks.PINS)))
                        .filter(marks -> !(marks.get(1) + marks.get(2)).isEmpty()))
                .by(Optional::of)
                .pairs();
    }

    @Override
    public TileMap renumbered(TileMap map, Map<Integer, Integer> ids) {
        return map.withEachLayer(
                layer -> layer.withInfo(layer.info().withId(ids.getOrDefault(layer.id(), layer.id()))));
    }
}
