package org.tilewright.tools.internal.maps;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.model.CustomData;
import org.tilewright.model.Layer;
import org.tilewright.model.MapInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.NestedValues;
import org.tilewright.model.internal.RuleMarks;

/** Hands out ids that a map has never used, and copies layers with them. */
public final class Ids {
    private final Map<Integer, Integer> copiedObjects = new HashMap<>();
    private final Map<Integer, Integer> repeatedObjects;
    private int nextLayer;
    private int nextObject;

    public Ids(TileMap map) {
        nextLayer = map.nextLayerId();
        nextObject = Math.max(
                map.info().nextObjectId(),
                objectsOf(map.allLayers()).mapToInt(MapObject::id).max().orElse(0) + 1);
        repeatedObjects = map.info().storage().repeatedIds().objects();
    }

    /** With counters past every id in use, so that removing a layer or an object does not free its id. */
    public static TileMap reserved(TileMap map) {
        return new Ids(map).notedIn(map);
    }

    int newLayer() {
        return nextLayer++;
    }

    /** References between the objects of these layers lead to the copies; those to other objects stay. */
    List<Layer> copiesOf(TileMap map, List<Layer> layers) {
        TileMap part = map.withLayers(layers);
        objectsOf(part.allLayers()).forEach(object -> copiedObjects.put(object.id(), nextObject++));
        // A file may give one id twice. A reference to it means the first, unless only another was copied.
        repeatedObjects.forEach((standIn, id) ->
                Optional.ofNullable(copiedObjects.get(standIn)).ifPresent(copy -> copiedObjects.putIfAbsent(id, copy)));
        return part.withEachLayer(this::copyOf).layers();
    }

    /** As {@link #copiesOf(TileMap, List)}, for objects. Their own ids must differ. */
    public List<MapObject> copiesOf(List<MapObject> objects) {
        objects.forEach(object -> copiedObjects.put(object.id(), nextObject++));
        return objects.stream().map(this::copyOf).toList();
    }

    /** With counters past the ids that were handed out. */
    public TileMap notedIn(TileMap map) {
        MapInfo old = map.info();
        MapInfo info = new MapInfo(
                old.background(),
                old.parallaxOriginX(),
                old.parallaxOriginY(),
                nextLayer,
                nextObject,
                old.storage(),
                old.custom());
        return map.withInfo(info);
    }

    private Layer copyOf(Layer layer) {
        Layer copy = layer.withInfo(layer.info()
                .withId(newLayer())
                .withCustom(mended(RuleMarks.unmarked(layer.info().custom()))));
        return copy instanceof ObjectLayer objects
                ? objects.withObjects(
                        objects.objects().stream().map(this::copyOf).toList())
                : copy;
    }

    private MapObject copyOf(MapObject object) {
        return object.withId(copiedObjects.getOrDefault(object.id(), 0)).withCustom(mended(object.custom()));
    }

    private CustomData mended(CustomData custom) {
        return NestedValues.withObjectIds(custom, copiedObjects);
    }

    private static Stream<MapObject> objectsOf(List<Layer> layers) {
        return layers.stream()
                .flatMap(layer -> layer instanceof ObjectLayer objects ? objects.objects().stream() : Stream.empty());
    }
}
