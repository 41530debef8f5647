package org.tilewright.formats.ldtk.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Shape;

/** Adds a level's entities to its map, each as one object with the entity's own box. */
final class Entities {
    private final MapBuilder map;
    private final Shared shared;
    private final Fields fields;
    private final Queue<Integer> idsInOrder = new ArrayDeque<>();

    /** Gives every entity its id at once, since one may refer to a later one. */
    Entities(List<LdtkLayer> layers, MapBuilder map, Shared shared) throws ProblemException {
        this.map = map;
        this.shared = shared;
        Map<String, Integer> idsByIid = new HashMap<>();
        for (LdtkLayer layer : layers) {
            for (Json entity : layer.json().get("entityInstances").items()) {
                int id = map.newObjectId();
                idsInOrder.add(id);
                idsByIid.put(entity.get("iid").string(""), id);
            }
        }
        fields = new Fields(shared, idsByIid);
    }

    Fields fields() {
        return fields;
    }

    /** Call it for each layer, in the order that the constructor had them. */
    void add(LdtkLayer layer) throws ProblemException {
        List<MapObject> objects = new ArrayList<>();
        for (Json entity : layer.json().get("entityInstances").items()) {
            objects.add(objectOf(entity, layer.grid()));
        }
        if (layer.isOfType("Entities") || !objects.isEmpty()) {
            map.add(new ObjectLayer(layer.info(map.newLayerName(layer.name())), objects, 0, true));
        }
    }

    private MapObject objectOf(Json entity, int grid) throws ProblemException {
        Json definition = shared.definitions().entity(entity.get("defUid"));
        String name = Values.name(entity.get("__identifier"), "Entity");
        int width = Values.within(
                entity.get("width"), 0, Values.REACH, definition.get("width").integer(grid));
        int height = Values.within(
                entity.get("height"), 0, Values.REACH, definition.get("height").integer(grid));
        double pivotX = pivot(entity, 0, definition.get("pivotX"));
        double pivotY = pivot(entity, 1, definition.get("pivotY"));
        List<Json> place = Values.tuple(entity.get("px"), 2);
        double left = Values.real(place.get(0), 0) - pivotX * width;
        double top = Values.real(place.get(1), 0) - pivotY * height;
        CustomData custom = fields.of(entity)
                .text("ldtk.iid", entity.get("iid").string(""))
                .real("ldtk.pivotX", pivotX)
                .real("ldtk.pivotY", pivotY)
                .tags(entity.get("__tags").items())
                .ofClass(name);

        TileSource.Tile art = new EntityArt(name, definition, shared).of(entity.get("__tile"), width, height);
        boolean round = art == null && definition.get("renderMode").text().equals("Ellipse");
        return new MapObject(
                idsInOrder.remove(),
                name,
                new MapObject.Pose(left, art == null ? top : top + height, width, height, 0),
                round ? Shape.Plain.ELLIPSE : Shape.Plain.RECTANGLE,
                art == null ? Cell.EMPTY : map.cellOf(art),
                art == null ? 1 : Values.opacity(definition.get("tileOpacity")),
                true,
                custom,
                null);
    }

    private static double pivot(Json entity, int axis, Json defined) throws ProblemException {
        Json own = entity.get("__pivot");
        return Values.real(own.isNull() ? defined : Values.tuple(own, 2).get(axis), 0);
    }
}
