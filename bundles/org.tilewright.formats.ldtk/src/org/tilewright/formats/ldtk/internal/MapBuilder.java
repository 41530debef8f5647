package org.tilewright.formats.ldtk.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.Link;
import org.tilewright.model.MapInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.Shape;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** A map in the making. It gives out ids, tileset slots and unique layer names. */
final class MapBuilder {
    private final Grid grid;
    private final List<Layer> layers = new ArrayList<>();
    private final Map<TileSource, Integer> slots = new LinkedHashMap<>();
    private final UniqueNames layerNames = new UniqueNames(" ");
    private int nextObjectId = 1;
    private int background;
    private double parallaxOriginX;
    private double parallaxOriginY;
    private CustomData custom = CustomData.NONE;

    MapBuilder(Grid grid) {
        this.grid = grid;
    }

    Grid grid() {
        return grid;
    }

    int newObjectId() {
        return nextObjectId++;
    }

    String newLayerName(String wish) {
        return layerNames.next(wish, "");
    }

    /** Makes the tileset one of the map's, and returns its slot. */
    int use(TileSource source) {
        return slots.computeIfAbsent(source, key -> slots.size() + 1);
    }

    long cellOf(TileSource.Tile tile) {
        return Cell.of(use(tile.source()), tile.id());
    }

    /** The arguments give the object's box, from its top left. */
    MapObject tileObject(long cell, double x, double y, double width, double height, double opacity) {
        MapObject.Pose pose = new MapObject.Pose(x, y + height, width, height, 0);
        return new MapObject(
                newObjectId(), "", pose, Shape.Plain.RECTANGLE, cell, opacity, true, CustomData.NONE, null);
    }

    /** Puts the layer on top, and gives it its id. */
    void add(Layer layer) {
        layers.add(layer.withInfo(layer.info().withId(layers.size() + 1)));
    }

    /** Of all tile layers, empty ones included. */
    long cellCount() {
        return layers.stream().filter(TileLayer.class::isInstance).count() * grid.width() * grid.height();
    }

    void setBackground(int argb) {
        background = argb;
    }

    void setParallaxOrigin(double x, double y) {
        parallaxOriginX = x;
        parallaxOriginY = y;
    }

    void setCustom(CustomData newCustom) {
        custom = newCustom;
    }

    TileMap build(Map<TileSource, Tileset> finished) {
        List<TilesetSlot> tilesets = new ArrayList<>();
        slots.forEach((source, slot) -> tilesets.add(
                new TilesetSlot(slot, Objects.requireNonNull(finished.get(source)), Link.to(source.file()), 0)));
        MapInfo info = new MapInfo(
                background,
                parallaxOriginX,
                parallaxOriginY,
                layers.size() + 1,
                nextObjectId,
                MapInfo.Storage.USUAL,
                custom);
        return new TileMap(grid, info, tilesets, Map.of(), layers);
    }
}
