package org.tilewright.compare.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.tilewright.compare.internal.values.FlatMap;
import org.tilewright.model.CustomData;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.NestedValues;

/** Objects, by their ids, or by what they are in files that give them none. */
final class NumberedObjects implements Numbered {
    @Override
    public List<Integer> idsIn(TileMap map) {
        return objectsOf(map).stream().map(NumberedObjects::idOf).toList();
    }

    @Override
    public int nextIdIn(TileMap map) {
        return Math.max(map.info().nextObjectId(), idsIn(map).stream().reduce(0, Math::max) + 1);
    }

    @Override
    public Map<Integer, Integer> lineage(TileMap from, TileMap to) {
        Pairing<FlatMap.Held<MapObject>> pairing = new Pairing<>(objectsOf(from), objectsOf(to), NumberedObjects::idOf)
                .by(held -> Optional.of(idOf(held)).filter(id -> id > 0));
        if (pairing.hasNameless()) {
            pairing.by(held -> Optional.of(List.of(held.parent(), held.thing().withId(0))))
                    .by(held -> Optional.of(
                            List.of(held.thing().name(), held.thing().pose())))
                    .by(held -> Optional.of(List.of(
                            held.parent(),
                            held.thing().withId(0).withPose(held.thing().pose().at(0, 0)))))
                    .by(held -> Optional.of(List.of(held.parent(), held.thing().pose())))
                    .by(held -> Optional.of(held.thing().name()).filter(name -> !name.isEmpty()));
        }
        return pairing.pairs();
    }

    @Override
    public Map<Integer, Integer> twins(TileMap from, Set<Integer> newThere, TileMap to, Set<Integer> newHere) {
        return new Pairing<>(
                        objectsOf(from).stream()
                                .filter(held -> newThere.contains(idOf(held)))
                                .toList(),
                        objectsOf(to).stream()
                                .filter(held -> newHere.contains(idOf(held)))
                                .toList(),
                        NumberedObjects::idOf)
                .by(Optional::of)
                .pairs();
    }

    @Override
    public TileMap renumbered(TileMap map, Map<Integer, Integer> ids) {
        UnaryOperator<CustomData> mended = custom -> NestedValues.withObjectIds(custom, ids);
        return map.withInfo(map.info().withCustom(mended.apply(map.info().custom())))
                .withEachLayer(each -> {
                    Layer layer = each.withInfo(
                            each.info().withCustom(mended.apply(each.info().custom())));
                    return layer instanceof ObjectLayer own
                            ? own.withObjects(own.objects().stream()
                                    .map(object -> object.withId(ids.getOrDefault(object.id(), object.id()))
                                            .withCustom(mended.apply(object.custom())))
                                    .toList())
                            : layer;
                });
    }

    private static int idOf(FlatMap.Held<MapObject> held) {
        return held.thing().id();
    }

    private static List<FlatMap.Held<MapObject>> objectsOf(TileMap map) {
        return List.copyOf(FlatMap.of(map).objects().values());
    }
}
