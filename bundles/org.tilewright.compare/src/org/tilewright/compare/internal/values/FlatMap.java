package org.tilewright.compare.internal.values;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.MapInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;

/**
 * A map as tables by id, so that a layer or an object stays the same thing wherever it is moved.
 *
 * @param layers without their members and objects
 * @param orders of what each layer holds, and under {@link #TOP} of the top level
 */
public record FlatMap(
        Grid grid,
        MapInfo info,
        Map<Integer, TilesetEntry> tilesets,
        Map<Integer, Held<Layer>> layers,
        Map<Integer, Held<MapObject>> objects,
        Map<Integer, Order> orders) {
    /** The parent of layers that are in no group. */
    public static final int TOP = 0;

    public static final String TILESETS = "tilesets";
    public static final String LAYERS = "layers";
    public static final String OBJECTS = "objects";
    public static final String ORDERS = "orders";

    public static FlatMap of(TileMap map) {
        FlatMap flat = new FlatMap(
                map.grid(),
                map.info(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>());
        map.tilesets().forEach(slot -> flat.tilesets.put(slot.slot(), TilesetEntry.of(slot)));
        flat.add(map.layers(), TOP);
        return flat;
    }

    /** What has lost its layer is left out. Tilesets and templates are those of the first of {@code known} that has them. */
    public TileMap map(List<TileMap> known) {
        List<TilesetSlot> slots =
                known.stream().flatMap(map -> map.tilesets().stream()).toList();
        Map<Path, Template> templates = new HashMap<>();
        known.forEach(map -> map.templates().forEach(templates::putIfAbsent));
        return new TileMap(
                grid,
                info,
                tilesets.entrySet().stream()
                        .map(each -> each.getValue().inSlot(each.getKey(), slots))
                        .toList(),
                templates,
                layersIn(TOP, byParent(layers), byParent(objects)));
    }

    /** The ids of things, by that of the layer which holds them. */
    private static <T> Map<Integer, List<Integer>> byParent(Map<Integer, Held<T>> things) {
        Map<Integer, List<Integer>> members = new HashMap<>();
        things.forEach((id, held) -> members.computeIfAbsent(held.parent, unused -> new ArrayList<>())
                .add(id));
        return members;
    }

    private void add(List<Layer> stack, int parent) {
        orders.put(parent, Order.of(stack.stream().map(Layer::id).toList()));
        for (Layer layer : stack) {
            if (layer instanceof GroupLayer group) {
                layers.put(layer.id(), new Held<>(parent, new GroupLayer(group.info(), List.of())));
                add(group.layers(), group.id());
            } else if (layer instanceof ObjectLayer own) {
                layers.put(layer.id(), new Held<>(parent, own.withObjects(List.of())));
                own.objects().forEach(object -> objects.put(object.id(), new Held<>(own.id(), object)));
                orders.put(
                        own.id(),
                        Order.of(own.objects().stream().map(MapObject::id).toList()));
            } else {
                layers.put(layer.id(), new Held<>(parent, layer));
            }
        }
    }

    private List<Layer> layersIn(int parent, Map<Integer, List<Integer>> members, Map<Integer, List<Integer>> placed) {
        return inOrder(parent, members, layers)
                .map(layer -> {
                    if (layer instanceof GroupLayer group) {
                        return new GroupLayer(group.info(), layersIn(group.id(), members, placed));
                    }
                    return layer instanceof ObjectLayer own
                            ? own.withObjects(inOrder(own.id(), placed, objects).toList())
                            : layer;
                })
                .toList();
    }

    private <T> Stream<T> inOrder(int parent, Map<Integer, List<Integer>> members, Map<Integer, Held<T>> things) {
        return orders.getOrDefault(parent, Order.NONE).arrange(members.getOrDefault(parent, List.of())).stream()
                .map(id -> Objects.requireNonNull(things.get(id)).thing);
    }

    /** A layer or an object, and the id of the layer that it is in. */
    public record Held<T>(int parent, T thing) {}
}
