package org.tilewright.compare.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.compare.internal.values.CellChanges;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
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
                .by(layer -> Optional.of(layer).filter(key -> layer.id() > 0))
                .where((old, now) -> isRenumbered(old, now, from, to))
                .by(layer -> Optional.of(List.of(layer.kind(), layer.id())).filter(key -> layer.id() > 0));
        if (pairing.hasNameless()) {
            pairing.by(layer -> Optional.of(unnumbered(layer)))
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
                .where((one, other) -> unnumbered(one).equals(unnumbered(other))
                        && surroundingsOf(one, from, newThere).equals(surroundingsOf(other, to, newHere)))
                .pairs();
    }

    @Override
    public TileMap renumbered(TileMap map, Map<Integer, Integer> ids) {
        return map.withEachLayer(
                layer -> layer.withInfo(layer.info().withId(ids.getOrDefault(layer.id(), layer.id()))));
    }

    /** An earlier merge may have given a layer another id, and its old one to a stranger. Then its namesake has most of what it held. */
    private static boolean isRenumbered(Layer old, Layer now, TileMap earlier, TileMap later) {
        Layer heir = later.findLayer(old.id()).orElse(now);
        if (heir.id() == now.id()
                || !old.kind().equals(now.kind())
                || !old.name().equals(now.name())
                || !surroundingsOf(old, earlier, Set.of()).equals(surroundingsOf(now, later, Set.of()))
                || earlier.findLayer(now.id())
                        .filter(own -> own.name().equals(now.name()) && shared(own, now) >= shared(old, now))
                        .isPresent()) {
            return false;
        }
        long all = shared(old, old);
        return all == 0
                ? old.info().equals(now.info().withId(old.id())) && !old.name().equals(heir.name())
                : 2 * shared(old, now) > all && 2 * shared(old, heir) <= all;
    }

    /** The groups around a layer: by their names, and those that are {@code added} with all that they hold. */
    private static List<Object> surroundingsOf(Layer layer, TileMap map, Set<Integer> added) {
        return map.allLayers().stream()
                .filter(group -> holds(group, layer.id()))
                .<Object>map(group -> added.contains(group.id()) ? unnumbered(group) : group.name())
                .toList();
    }

    private static boolean holds(Layer layer, int id) {
        return layer instanceof GroupLayer group
                && group.layers().stream().anyMatch(member -> member.id() == id || holds(member, id));
    }

    private static Layer unnumbered(Layer layer) {
        return layer.withInfo(layer.info().withId(0));
    }

    /** How many of one layer's tiles, objects or members the other has too. */
    private static long shared(Layer one, Layer other) {
        if (one instanceof TileLayer a && other instanceof TileLayer b) {
            return new CellChanges(a.cells())
                    .region()
                    .minus(CellChanges.between(a.cells(), b.cells()).region())
                    .cellCount();
        }
        return contentOf(one).stream().filter(contentOf(other)::contains).count();
    }

    private static Set<Object> contentOf(Layer layer) {
        Stream<?> content = layer instanceof GroupLayer group
                ? group.layers().stream().map(NumberedLayers::unnumbered)
                : layer instanceof ObjectLayer own
                        ? own.objects().stream().map(object -> List.of(object.name(), object.pose()))
                        : layer instanceof ImageLayer picture ? Stream.ofNullable(picture.image()) : Stream.empty();
        return content.collect(Collectors.toSet());
    }
}
