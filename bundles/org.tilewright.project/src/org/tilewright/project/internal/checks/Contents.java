package org.tilewright.project.internal.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Asset;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Layer;
import org.tilewright.model.Link;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Project;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.RuleSet;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.WangSet;
import org.tilewright.model.World;
import org.tilewright.project.Place;

/** The references to files and the properties of one file, wherever in it they are. */
final class Contents {
    /** A URL, or one of Tiled's built-in resources. */
    private static final Pattern NOT_ON_DISK = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:|:/");

    final List<Named> files = new ArrayList<>();
    final List<Property> properties = new ArrayList<>();

    Contents(Asset asset) {
        if (asset instanceof TileMap map) {
            map(map);
        } else if (asset instanceof Tileset tileset) {
            tileset(tileset, Place.WHOLE);
        } else if (asset instanceof Template template) {
            Stream.ofNullable(template.tileset()).forEach(this::slot);
            custom(template.object().custom(), Contents::anyId, () -> Place.WHOLE);
        } else if (asset instanceof World world) {
            world.maps().forEach(map -> file(Finding.Kind.MAP, map.map(), true, Place.WHOLE));
            custom(new CustomData("", world.properties()), Contents::anyId, () -> Place.WHOLE);
        } else if (asset instanceof RuleSet rules) {
            rules.groups()
                    .forEach(group -> file(
                            Finding.Kind.TILESET, group.tileset(), true, Place.WHOLE.within("group", group.name())));
        } else if (asset instanceof Project project) {
            project.folders().forEach(link -> file(Finding.Kind.FOLDER, link, true, Place.WHOLE));
            Stream.ofNullable(project.rulesFile())
                    .forEach(link -> file(Finding.Kind.FILE, link, true, Place.of("Rules file")));
            custom(new CustomData("", project.properties()), Contents::anyId, () -> Place.WHOLE);
        }
    }

    static Place placeOf(TilesetSlot slot) {
        return Place.WHOLE.within("tileset", slot.tileset().name());
    }

    /** Outside maps and collision shapes, an object's id belongs to whichever map uses the file. */
    private static boolean anyId(int unused) {
        return true;
    }

    private void map(TileMap map) {
        List<Layer> layers = map.allLayers();
        IntPredicate ids = idsOf(layers);
        custom(map.info().custom(), ids, () -> Place.of("Map"));
        map.tilesets().forEach(this::slot);
        for (Layer layer : layers) {
            custom(layer.info().custom(), ids, () -> Place.of(layer));
            if (layer instanceof ImageLayer picture) {
                image(picture.image(), Place.of(layer));
            } else if (layer instanceof ObjectLayer objects) {
                objects.objects()
                        .forEach(object ->
                                object(object, map.templateOf(object) != null, ids, () -> Place.of(layer, object)));
            }
        }
    }

    private void slot(TilesetSlot slot) {
        if (slot.link() == null) {
            tileset(slot.tileset(), placeOf(slot));
        } else {
            file(Finding.Kind.TILESET, slot.link(), !slot.tileset().isMissing(), placeOf(slot));
        }
    }

    private void tileset(Tileset tileset, Place place) {
        custom(tileset.info().custom(), Contents::anyId, () -> place);
        Stream.ofNullable(tileset.info().sheet()).forEach(sheet -> image(sheet.image(), place));
        tileset.tileInfos().forEach((id, tile) -> {
            Place own = place.within("tile " + id, "");
            image(tile.image(), own);
            custom(tile.custom(), Contents::anyId, () -> own);
            ObjectLayer shapes = tile.collision();
            if (shapes != null) {
                IntPredicate ids = idsOf(List.of(shapes));
                custom(shapes.info().custom(), ids, () -> own);
                shapes.objects()
                        .forEach(shape -> object(
                                shape,
                                tileset.templateOf(shape) != null,
                                ids,
                                () -> own.within("shape " + shape.id(), "")));
            }
        });
        for (WangSet set : tileset.wangSets()) {
            Place own = place.within("terrain set", set.name());
            custom(set.custom(), Contents::anyId, () -> own);
            set.colours()
                    .forEach(colour ->
                            custom(colour.custom(), Contents::anyId, () -> own.within("terrain", colour.name())));
        }
    }

    private void object(MapObject object, boolean hasTemplate, IntPredicate ids, Supplier<Place> place) {
        if (object.instance() != null) {
            files.add(new Named(Finding.Kind.TEMPLATE, object.instance().template(), hasTemplate, place));
        }
        custom(object.custom(), ids, place);
    }

    private void image(@Nullable ImageRegion region, Place place) {
        if (region != null && region.image() instanceof ImageSource.Linked image) {
            file(Finding.Kind.IMAGE, image.link(), true, place);
        }
    }

    private void file(Finding.Kind kind, Link link, boolean loaded, Place place) {
        if (!link.text().isEmpty() && !NOT_ON_DISK.matcher(link.text()).lookingAt()) {
            files.add(new Named(kind, link, loaded, () -> place));
        }
    }

    private void custom(CustomData custom, IntPredicate ids, Supplier<Place> owner) {
        custom.properties()
                .byName()
                .forEach((name, value) -> property(name, new Property(custom.className(), name, value, ids, owner)));
    }

    /** {@code property} has the place of its owner. */
    private void property(String path, Property property) {
        Supplier<Place> place = () -> property.place.get().within("property", path);
        properties.add(new Property(property.className, property.name, property.value, property.objectIds, place));
        if (property.value instanceof PropertyValue.FileLink named) {
            file(Finding.Kind.FILE, named.link(), true, place.get());
        } else if (property.value instanceof PropertyValue.Members set) {
            set.members()
                    .byName()
                    .forEach((name, value) -> property(
                            path + "." + name,
                            new Property(set.customType(), name, value, property.objectIds, property.place)));
        } else if (property.value instanceof PropertyValue.Items list) {
            for (int i = 0; i < list.items().size(); i++) {
                property(
                        path + "[" + i + "]",
                        new Property("", "", list.items().get(i), property.objectIds, property.place));
            }
        }
    }

    private static IntPredicate idsOf(List<Layer> layers) {
        int[] ids = layers.stream()
                .flatMapToInt(layer -> layer instanceof ObjectLayer objects
                        ? objects.objects().stream().mapToInt(MapObject::id)
                        : IntStream.empty())
                .sorted()
                .toArray();
        return id -> Arrays.binarySearch(ids, id) >= 0;
    }

    /** A file that is named. {@code loaded} is false if it had to be read and could not be. */
    record Named(Finding.Kind kind, Link link, boolean loaded, Supplier<Place> place) {}

    /** A value at any depth, the class that it may be a member of, and the objects that it may name. */
    record Property(
            String className, String name, PropertyValue value, IntPredicate objectIds, Supplier<Place> place) {}
}
