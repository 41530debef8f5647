package org.tilewright.model.internal;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Template;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.WangSet;

/** Works out the class and the properties that things have once what they inherit is counted. */
public record Inheritance(Project project) {
    /** With the defaults of its class, and of the classes of its properties. */
    public CustomData of(CustomData own) {
        return new CustomData(own.className(), withDefaults(own.properties(), own.className(), Set.of()));
    }

    /** From weakest to strongest, an object has the values of its class, its tile, its template and its own. */
    public CustomData of(MapObject object, TileMap map) {
        Template template = map.templateOf(object);
        CustomData own = template == null
                ? object.custom()
                : object.custom().over(template.object().custom());
        return of(own.over(fromTile(object, map)));
    }

    /** What an object is given by the tile that it shows, which may be its template's. */
    public static CustomData fromTile(MapObject object, TileMap map) {
        Template template = map.templateOf(object);
        return template == null || object.owns(MapObject.Trait.TILE)
                ? ofTile(object.tile(), map.tileset(Cell.slot(object.tile())))
                : ofTile(
                        template.object().tile(),
                        template.tileset() == null ? null : template.tileset().tileset());
    }

    /** A copy in which everything states what it inherits. External tilesets stay as their files have them. */
    public TileMap resolve(TileMap map) {
        List<TilesetSlot> tilesets = map.withEmbeddedTilesets(this::resolve).tilesets();
        List<Layer> layers = map.withEachLayer(layer -> resolve(layer, object -> of(object, map)))
                .layers();
        return new TileMap(
                map.grid(), map.info().withCustom(of(map.info().custom())), tilesets, map.templates(), layers);
    }

    public Tileset resolve(Tileset tileset) {
        Map<Integer, TileInfo> tiles = new LinkedHashMap<>();
        tileset.tileInfos().forEach((id, tile) -> {
            ObjectLayer shapes = tile.collision() == null
                    ? null
                    : (ObjectLayer) resolve(tile.collision(), shape -> of(shape, tileset));
            tiles.put(id, tile.withCollision(shapes).withCustom(of(tile.custom())));
        });
        return Tileset.of(
                        tileset.name(),
                        tileset.tileWidth(),
                        tileset.tileHeight(),
                        tileset.info().withCustom(of(tileset.info().custom())),
                        tiles,
                        tileset.wangSets().stream().map(this::resolve).toList())
                .withTemplates(tileset.templates());
    }

    private CustomData of(MapObject shape, Tileset tileset) {
        Template template = tileset.templateOf(shape);
        return of(
                template == null
                        ? shape.custom()
                        : shape.custom().over(template.object().custom()));
    }

    private WangSet resolve(WangSet set) {
        List<WangSet.Colour> colours = set.colours().stream()
                .map(each -> new WangSet.Colour(
                        each.name(), each.argb(), each.iconTile(), each.probability(), of(each.custom())))
                .toList();
        return new WangSet(set.name(), set.kind(), set.iconTile(), colours, set.tiles(), of(set.custom()));
    }

    private Layer resolve(Layer layer, Function<MapObject, CustomData> customOf) {
        Layer resolved = layer.withInfo(layer.info().withCustom(of(layer.info().custom())));
        return resolved instanceof ObjectLayer objects
                ? objects.withObjects(objects.objects().stream()
                        .map(object -> object.withCustom(customOf.apply(object)))
                        .toList())
                : resolved;
    }

    private static CustomData ofTile(long cell, @Nullable Tileset tileset) {
        return tileset == null
                ? CustomData.NONE
                : tileset.infoOf(Cell.tileId(cell)).custom();
    }

    /** A class that is among those {@code around} it gives no defaults, since they would never end. */
    private PropertySet withDefaults(PropertySet own, String className, Set<String> around) {
        Set<String> inside = new HashSet<>(around);
        PropertySet all = inside.add(className) ? own.over(project.membersOf(className)) : own;
        Map<String, PropertyValue> resolved = new LinkedHashMap<>();
        all.byName()
                .forEach((name, value) ->
                        resolved.put(name, withDefaults(value, own.byName().containsKey(name) ? around : inside)));
        return new PropertySet(resolved);
    }

    private PropertyValue withDefaults(PropertyValue value, Set<String> around) {
        if (value instanceof PropertyValue.Members set) {
            return new PropertyValue.Members(withDefaults(set.members(), set.customType(), around), set.customType());
        }
        return value instanceof PropertyValue.Items list
                ? new PropertyValue.Items(list.items().stream()
                        .map(item -> withDefaults(item, around))
                        .toList())
                : value;
    }
}
