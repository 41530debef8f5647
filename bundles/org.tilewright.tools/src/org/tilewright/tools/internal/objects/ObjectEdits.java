package org.tilewright.tools.internal.objects;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.tools.internal.maps.Ids;
import org.tilewright.tools.internal.stamps.TilesetMatch;

/** Finds, adds, changes and removes objects, as parts of a transaction. Only {@link #unlocked} heeds locks. */
public final class ObjectEdits {
    private ObjectEdits() {}

    /** From the bottom up, with their groups' values applied. */
    public static List<ObjectLayer> layersOf(TileMap map) {
        return map.effectiveLayers().stream()
                .filter(ObjectLayer.class::isInstance)
                .map(ObjectLayer.class::cast)
                .toList();
    }

    /** Those of {@link #layersOf} that have one of the objects. */
    public static List<ObjectLayer> layersHolding(TileMap map, Set<Integer> ids) {
        return layersOf(map).stream().filter(layer -> holdsAny(layer, ids)).toList();
    }

    /** As the map has them, and in its order. */
    public static List<MapObject> find(TileMap map, Set<Integer> ids) {
        return ids.isEmpty()
                ? List.of()
                : layersOf(map).stream()
                        .flatMap(layer -> layer.objects().stream())
                        .filter(object -> ids.contains(object.id()))
                        .toList();
    }

    /** Those whose layers are not locked. If there are none, an {@link IllegalArgumentException} says why. */
    static Set<Integer> unlocked(TileMap map, Set<Integer> ids) {
        List<ObjectLayer> holders = layersHolding(map, ids);
        Set<Integer> free = holders.stream()
                .filter(layer -> !layer.info().locked())
                .flatMap(layer -> layer.objects().stream())
                .map(MapObject::id)
                .filter(ids::contains)
                .collect(Collectors.toSet());
        if (free.isEmpty()) {
            throw new IllegalArgumentException(
                    holders.isEmpty()
                            ? "No object is selected"
                            : "Layer \"" + holders.get(0).name() + "\" is locked");
        }
        return free;
    }

    /** Changes objects as they are shown, so that an instance overrides what is changed. Class and properties stay. */
    public static void change(Transaction edit, Set<Integer> ids, UnaryOperator<MapObject> change) {
        edit.change(map -> {
            Detaching detaching = Detaching.forObjectsOf(map);
            BitSet slots = new BitSet();
            TileMap changed = withEach(map, ids, own -> {
                MapObject shown = detaching.detach(own);
                MapObject next = Overrides.of(own, shown, change.apply(shown));
                slots.set(Cell.slot(next.tile()));
                return next;
            });
            return TilesetMatch.withAll(
                    detaching.tilesets().stream()
                            .filter(slot -> slots.get(slot.slot()))
                            .toList(),
                    changed);
        });
    }

    /** Changes objects as the map has them, as for their class, their properties or their tie to a template. */
    public static void changeOwn(Transaction edit, Set<Integer> ids, UnaryOperator<MapObject> change) {
        edit.change(map -> withEach(map, ids, change));
    }

    /** Adds them on top of a layer's, with new ids, which it returns. References among them lead to the new ones. */
    public static List<Integer> add(Transaction edit, int layerId, List<MapObject> objects) {
        List<Integer> added = idsOf(new Ids(edit.preview()).copiesOf(objects));
        edit.change(map -> {
            Ids ids = new Ids(map);
            List<MapObject> copies = ids.copiesOf(objects);
            if (!idsOf(copies).equals(added)) {
                throw new IllegalArgumentException("The map has gained an object since this edit began");
            }
            return ids.notedIn(appended(map, layerId, copies));
        });
        return added;
    }

    /** Their ids are not used again. */
    public static void remove(Transaction edit, Set<Integer> ids) {
        edit.change(map -> without(Ids.reserved(map), ids));
    }

    /** They keep their ids and their own places, and go on top. */
    public static void moveToLayer(Transaction edit, Set<Integer> ids, int layerId) {
        edit.change(map -> appended(without(map, ids), layerId, find(map, ids)));
    }

    /** Gives a new list to each layer that has one of the objects. */
    static TileMap withLists(TileMap map, Set<Integer> ids, UnaryOperator<List<MapObject>> change) {
        return map.withEachLayer(layer -> layer instanceof ObjectLayer objects && holdsAny(objects, ids)
                ? objects.withObjects(change.apply(objects.objects()))
                : layer);
    }

    static TileMap appended(TileMap map, int layerId, List<MapObject> added) {
        if (!(map.layer(layerId) instanceof ObjectLayer layer)) {
            throw new IllegalArgumentException("Layer \"" + map.layer(layerId).name() + "\" is not an object layer");
        }
        return map.with(layer.withObjects(
                Stream.concat(layer.objects().stream(), added.stream()).toList()));
    }

    static List<Integer> idsOf(List<MapObject> objects) {
        return objects.stream().map(MapObject::id).toList();
    }

    /** Such as "Move Objects". */
    static String stepName(String verb, int count) {
        return verb + (count == 1 ? " Object" : " Objects");
    }

    private static TileMap without(TileMap map, Set<Integer> ids) {
        return withLists(
                map,
                ids,
                objects -> objects.stream()
                        .filter(object -> !ids.contains(object.id()))
                        .toList());
    }

    private static TileMap withEach(TileMap map, Set<Integer> ids, UnaryOperator<MapObject> change) {
        return withLists(
                map,
                ids,
                objects -> objects.stream()
                        .map(object -> ids.contains(object.id()) ? change.apply(object) : object)
                        .toList());
    }

    private static boolean holdsAny(ObjectLayer layer, Set<Integer> ids) {
        return !ids.isEmpty() && layer.objects().stream().anyMatch(object -> ids.contains(object.id()));
    }
}
