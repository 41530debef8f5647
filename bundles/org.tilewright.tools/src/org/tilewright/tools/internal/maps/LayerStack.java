package org.tilewright.tools.internal.maps;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.TileMap;

/** Finds and rearranges the layers in a map's tree. All lists run from the bottom up. */
public final class LayerStack {
    private LayerStack() {}

    public static Optional<GroupLayer> parentOf(TileMap map, int id) {
        return map.allLayers().stream()
                .filter(GroupLayer.class::isInstance)
                .map(GroupLayer.class::cast)
                .filter(group -> idsOf(group.layers()).contains(id))
                .findFirst();
    }

    /** The layer in the same group that is {@code step} above this one, or below if negative. */
    static Optional<Layer> neighbourOf(TileMap map, int id, int step) {
        List<Layer> siblings = parentOf(map, id).map(GroupLayer::layers).orElse(map.layers());
        int index = idsOf(siblings).indexOf(id) + step;
        return index >= 0 && index < siblings.size() ? Optional.of(siblings.get(index)) : Optional.empty();
    }

    /** Those of the layers that are not inside another of them. */
    static List<Layer> outermost(TileMap map, Collection<Integer> ids) {
        return outermost(map.layers(), ids).toList();
    }

    /** These ids, and those of all that is inside their layers. */
    public static Set<Integer> withMembers(TileMap map, Collection<Integer> ids) {
        return Set.copyOf(idsOf(map.withLayers(outermost(map, ids)).allLayers()));
    }

    public static List<Integer> idsOf(List<? extends Layer> layers) {
        return layers.stream().map(Layer::id).toList();
    }

    static TileMap without(TileMap map, Collection<Integer> ids) {
        return rewritten(map, layer -> ids.contains(layer.id()) ? List.of() : List.of(layer));
    }

    static TileMap inserted(TileMap map, LayerPlace place, List<Layer> added) {
        return rewritten(map, layer -> layer.id() == place.layerId() ? place.join(layer, added) : List.of(layer));
    }

    /** A place inside the layers that move leaves the map as it is. */
    static TileMap moved(TileMap map, Collection<Integer> ids, LayerPlace place) {
        return map.findLayer(place.layerId()).isEmpty() || withMembers(map, ids).contains(place.layerId())
                ? map
                : inserted(without(map, ids), place, outermost(map, ids));
    }

    /** Each layer goes one row up or down, into and out of groups. If one is at the end, none moves. */
    static TileMap stepped(TileMap map, Collection<Integer> ids, boolean up) {
        List<Integer> leaderFirst = new ArrayList<>(idsOf(outermost(map, ids)));
        if (up) {
            Collections.reverse(leaderFirst);
        }
        TileMap result = map;
        for (int id : leaderFirst) {
            Optional<LayerPlace> next = nextPlace(result, id, up);
            if (next.isEmpty()) {
                return map;
            }
            result = moved(result, List.of(id), next.get());
        }
        return result;
    }

    /** Puts what {@code change} gives in the place of each layer, a group after its members. */
    private static TileMap rewritten(TileMap map, Function<Layer, List<Layer>> change) {
        return map.withLayers(rewritten(map.layers(), change));
    }

    private static Optional<LayerPlace> nextPlace(TileMap map, int id, boolean up) {
        LayerPlace.Side past = up ? LayerPlace.Side.ABOVE : LayerPlace.Side.BELOW;
        LayerPlace.Side into = up ? LayerPlace.Side.BOTTOM_OF : LayerPlace.Side.TOP_OF;
        return neighbourOf(map, id, up ? 1 : -1)
                .map(next -> new LayerPlace(next instanceof GroupLayer ? into : past, next.id()))
                .or(() -> parentOf(map, id).map(group -> new LayerPlace(past, group.id())));
    }

    private static List<Layer> rewritten(List<Layer> stack, Function<Layer, List<Layer>> change) {
        return stack.stream()
                .map(layer -> layer instanceof GroupLayer group
                        ? new GroupLayer(group.info(), rewritten(group.layers(), change))
                        : layer)
                .flatMap(layer -> change.apply(layer).stream())
                .toList();
    }

    private static Stream<Layer> outermost(List<Layer> stack, Collection<Integer> ids) {
        return stack.stream().flatMap(layer -> {
            if (ids.contains(layer.id())) {
                return Stream.of(layer);
            }
            return layer instanceof GroupLayer group ? outermost(group.layers(), ids) : Stream.empty();
        });
    }
}
