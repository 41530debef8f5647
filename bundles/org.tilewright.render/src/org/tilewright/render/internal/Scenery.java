package org.tilewright.render.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.art.TileArt;

/** The figures of a map's object and image layers. Versions of the map share all those that they have in common. */
final class Scenery {
    /** What every figure depends on. */
    private final List<Object> setting;

    private final ObjectFigures figures;
    private final Map<Integer, Entry> objects = new HashMap<>();
    private final Map<Integer, Figure> pictures = new HashMap<>();

    Scenery(TileMap map, Sprites sprites, Letterings letterings, Map<String, Integer> classColours) {
        this(map, settingOf(map, sprites), figuresFor(map, sprites, letterings, classColours), Map.of());
    }

    private Scenery(TileMap map, List<Object> setting, ObjectFigures figures, Map<Integer, Entry> earlier) {
        this.setting = setting;
        this.figures = figures;
        for (Layer layer : map.allLayers()) {
            if (layer instanceof ObjectLayer listed) {
                objects.put(layer.id(), entryOf(listed, earlier.get(layer.id()), figures));
            } else if (layer instanceof ImageLayer picture && picture.image() != null) {
                Sprite sprite = figures.sprites().ofImage(picture.image().image());
                Placement place = Placement.of(sprite.look().box(), 0, new PixelPoint(0, 0));
                // A marker for a missing image shows once.
                boolean found = !sprite.look().art().equals(TileArt.MISSING);
                pictures.put(
                        layer.id(),
                        new Figure.Picture(
                                sprite, place.repeating(found && picture.repeatsX(), found && picture.repeatsY()), 1));
            }
        }
    }

    /** The scenery of another version of the map. */
    Scenery suiting(TileMap other, Sprites sprites) {
        return setting.equals(settingOf(other, sprites))
                ? new Scenery(other, setting, figures, objects)
                : new Scenery(other, sprites, figures.letterings(), figures.classColours());
    }

    Scenery coloured(TileMap map, Sprites sprites, Map<String, Integer> classColours) {
        return classColours.equals(figures.classColours())
                ? this
                : new Scenery(map, sprites, figures.letterings(), classColours);
    }

    /** Whether any tile that the map or its templates can show is animated. */
    boolean anyAnimated() {
        return figures.sprites().anyAnimated();
    }

    boolean hasObjectLayer() {
        return !objects.isEmpty();
    }

    PlacedObjects objectsOf(int layerId) {
        Entry entry = objects.get(layerId);
        return entry == null ? PlacedObjects.NONE : entry.placed;
    }

    /** In drawing order: those that may touch {@code area}. The layer must have its groups' values applied. */
    Stream<Figure> figuresIn(Layer layer, PixelRect area) {
        PixelRect unmoved = area.moved(-layer.info().offsetX(), -layer.info().offsetY());
        return layer instanceof ObjectLayer
                ? objectsOf(layer.id()).in(unmoved).stream().map(object -> object.figure)
                : Stream.ofNullable(pictures.get(layer.id()))
                        .filter(figure -> figure.bounds().intersects(unmoved));
    }

    boolean hasFigureIn(Layer layer, PixelRect area) {
        return layer instanceof ObjectLayer
                ? objectsOf(layer.id())
                        .hasAnyIn(area.moved(
                                -layer.info().offsetX(), -layer.info().offsetY()))
                : figuresIn(layer, area).findAny().isPresent();
    }

    /** All of one layer's, in no order. */
    List<Figure> figuresOf(int layerId) {
        return Stream.concat(
                        Stream.ofNullable(pictures.get(layerId)),
                        objectsOf(layerId).differenceFrom(PlacedObjects.NONE).stream())
                .toList();
    }

    /** The figures of one layer, in both sceneries, that differ. */
    List<Figure> differenceFrom(Scenery old, int layerId) {
        Figure ours = pictures.get(layerId);
        Figure theirs = old.pictures.get(layerId);
        List<Figure> changed = objectsOf(layerId).differenceFrom(old.objectsOf(layerId));
        if (!Objects.equals(ours, theirs)) {
            Stream.of(ours, theirs).filter(Objects::nonNull).forEach(changed::add);
        }
        return changed;
    }

    private static Entry entryOf(ObjectLayer layer, @Nullable Entry earlier, ObjectFigures figures) {
        Entry base = earlier != null && earlier.layer.colour() == layer.colour() ? earlier : null;
        if (base != null && base.layer.withInfo(layer.info()).equals(layer)) {
            return new Entry(layer, base.placed);
        }
        return new Entry(
                layer,
                (base == null ? PlacedObjects.NONE : base.placed)
                        .following(layer, object -> figures.place(object, layer.colour())));
    }

    private static ObjectFigures figuresFor(
            TileMap map, Sprites own, Letterings letterings, Map<String, Integer> classColours) {
        TileMap bare = map.withLayers(List.of());
        Detaching detaching = Detaching.forObjectsOf(bare);
        TileMap complete = bare.withTilesets(detaching.tilesets());
        return new ObjectFigures(
                complete,
                detaching,
                Lattice.of(map.grid()),
                own.suit(complete) ? own : new Sprites(complete, own.images()),
                letterings,
                classColours);
    }

    private static List<Object> settingOf(TileMap map, Sprites sprites) {
        return List.of(map.grid(), sprites, map.templates());
    }

    private record Entry(ObjectLayer layer, PlacedObjects placed) {}
}
