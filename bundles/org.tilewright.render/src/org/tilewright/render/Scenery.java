package org.tilewright.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tilewright.model.Detaching;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;

/** The figures of a map's object and image layers. Versions of the map that differ only in cells share them. */
final class Scenery {
    private final List<Object> madeFrom;
    private final Map<Integer, List<Figure>> byLayer = new HashMap<>();

    Scenery(TileMap map, Sprites ownSprites) {
        madeFrom = ingredientsOf(map);
        TileMap detached = map.templates().isEmpty() ? map : Detaching.of(map);
        Sprites sprites = ownSprites.suit(detached) ? ownSprites : new Sprites(detached, ownSprites.images());
        ObjectFigures objects = new ObjectFigures(detached, Lattice.of(map.grid()), sprites);
        for (Layer layer : detached.allLayers()) {
            if (layer instanceof ObjectLayer objectLayer) {
                byLayer.put(layer.id(), objects.of(objectLayer));
            } else if (layer instanceof ImageLayer picture && picture.image() != null) {
                Sprite sprite = sprites.ofImage(picture.image());
                Placement place = Placement.of(sprite.box, 0, new PixelPoint(0, 0));
                // A marker for a missing image shows once.
                boolean found = sprites.images().get(picture.image().image()).isPresent();
                byLayer.put(
                        layer.id(),
                        List.of(new Figure.Picture(
                                sprite, place.repeating(found && picture.repeatsX(), found && picture.repeatsY()), 1)));
            }
        }
    }

    /** Whether these are the figures of {@code other} too. */
    boolean suits(TileMap other) {
        return madeFrom.equals(ingredientsOf(other));
    }

    /** In drawing order: those that may touch {@code area}. The layer must have its groups' values applied. */
    Stream<Figure> figuresIn(Layer layer, PixelRect area) {
        PixelRect unmoved = area.moved(-layer.info().offsetX(), -layer.info().offsetY());
        return byLayer.getOrDefault(layer.id(), List.of()).stream()
                .filter(figure -> figure.bounds().intersects(unmoved));
    }

    private static List<Object> ingredientsOf(TileMap map) {
        List<Object> ingredients = new ArrayList<>(List.of(map.grid(), map.tilesets(), map.templates()));
        for (Layer layer : map.allLayers()) {
            if (layer instanceof ObjectLayer || layer instanceof ImageLayer) {
                ingredients.add(layer.withInfo(LayerInfo.named(layer.id(), "")));
            }
        }
        return ingredients;
    }
}
