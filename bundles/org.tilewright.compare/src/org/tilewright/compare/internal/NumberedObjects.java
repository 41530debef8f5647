package org.tilewright.compare.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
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
        Map<Integer, FlatMap.Held<MapObject>> earlier = FlatMap.of(from).objects();
        Map<Integer, FlatMap.Held<MapObject>> later = FlatMap.of(to).objects();
        Pairing<FlatMap.Held<MapObject>> pairing = new Pairing<>(
                        List.copyOf(earlier.values()), List.copyOf(later.values()), NumberedObjects::idOf)
                .by(held -> Optional.of(List.of(
                                idOf(held), held.thing().name(), held.thing().pose()))
                        .filter(key -> idOf(held) > 0));
        // An earlier merge may have given an object another id, and its old one to a stranger. A repeated id may have
        // passed on too. But objects that have only changed places keep their ids.
        BiPredicate<Integer, Function<MapObject, Object>> isTakenOver = (id, trait) -> earlier.containsKey(id)
                && later.containsKey(id)
                && !trait.apply(earlier.get(id).thing())
                        .equals(trait.apply(later.get(id).thing()));
        Predicate<FlatMap.Held<MapObject>> isDisplaced = held -> isTakenOver.test(idOf(held), MapObject::pose);
        Predicate<FlatMap.Held<MapObject>> hasNewId = held -> idOf(held) < 0 || !earlier.containsKey(idOf(held));
        pairing.by(held -> idOf(held) < 0, NumberedObjects::placeOf)
                .by(isDisplaced, hasNewId, NumberedObjects::contentOf)
                .by(held -> idOf(held) > 0, held -> Optional.of(atOrigin(held.thing())))
                .by(isDisplaced, NumberedObjects::contentOf)
                .by(isDisplaced, hasNewId, NumberedObjects::placeOf)
                .by(
                        isDisplaced.and(held ->
                                !held.thing().name().isEmpty() && isTakenOver.test(idOf(held), MapObject::name)),
                        hasNewId,
                        held -> placeOf(new FlatMap.Held<>(held.parent(), atOrigin(held.thing()))))
                .by(held -> Optional.of(idOf(held)).filter(id -> id > 0));
        if (pairing.hasNameless()) {
            pairing.by(NumberedObjects::contentOf)
                    .by(held -> Optional.of(
                            List.of(held.thing().name(), held.thing().pose())))
                    .by(held -> Optional.of(
                            List.of(held.parent(), atOrigin(held.thing()).withId(0))))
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
                .by(NumberedObjects::contentOf)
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

    private static MapObject atOrigin(MapObject object) {
        return object.withPose(object.pose().at(0, 0));
    }

    private static Optional<?> contentOf(FlatMap.Held<MapObject> held) {
        return Optional.of(List.of(held.parent(), held.thing().withId(0)));
    }

    private static Optional<?> placeOf(FlatMap.Held<MapObject> held) {
        MapObject object = held.thing();
        return Optional.of(List.of(
                held.parent(),
                object.name(),
                object.custom().className(),
                object.pose(),
                object.shape(),
                object.tile()));
    }

    private static int idOf(FlatMap.Held<MapObject> held) {
        return held.thing().id();
    }

    private static List<FlatMap.Held<MapObject>> objectsOf(TileMap map) {
        return List.copyOf(FlatMap.of(map).objects().values());
    }
}
