package org.tilewright.model;

import java.util.List;

/**
 * A layer of objects, or the collision shapes of a tile.
 *
 * @param colour ARGB, or 0 for none
 * @param drawnInOrder whether objects are drawn as they are listed, and not from the top of the map down
 */
public record ObjectLayer(LayerInfo info, List<MapObject> objects, int colour, boolean drawnInOrder) implements Layer {
    public ObjectLayer {
        objects = List.copyOf(objects);
    }

    public ObjectLayer(LayerInfo info, List<MapObject> objects) {
        this(info, objects, 0, false);
    }

    @Override
    public String kind() {
        return "object";
    }

    @Override
    public ObjectLayer withInfo(LayerInfo newInfo) {
        return new ObjectLayer(newInfo, objects, colour, drawnInOrder);
    }

    public ObjectLayer withObjects(List<MapObject> newObjects) {
        return new ObjectLayer(info, newObjects, colour, drawnInOrder);
    }
}
