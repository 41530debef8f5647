package org.tilewright.render.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.art.TileArt;

/** The figures of a map's object and image layers. Versions of the map that differ only in cells share them. */
final class Scenery {
    private final List<Object> madeFrom;
    private final Letterings letterings;
    private final Map<Integer, List<Figure>> byLayer = new HashMap<>();
    private final boolean animated;

    Scenery(TileMap map, Sprites ownSprites, Letterings letterings) {
        madeFrom = ingredientsOf(map, ownSprites);
        this.letterings = letterings;
        TileMap detached = map.templates().isEmpty() ? map : Detaching.of(map);
        Sprites sprites = ownSprites.suit(detached) ? ownSprites : new Sprites(detached, ownSprites.images());
        animated = sprites.anyAnimated();
        ObjectFigures objects = new ObjectFigures(detached, Lattice.of(map.grid()), sprites, letterings);
        for (Layer layer : detached.allLayers()) {
            if (layer instanceof ObjectLayer objectLayer) {
                byLayer.put(layer.id(), objects.of(objectLayer));
            } else if (layer instanceof ImageLayer picture && picture.image() != null) {
                Sprite sprite = sprites.ofImage(picture.image().image());
                Placement place = Placement.of(sprite.look().box(), 0, new PixelPoint(0, 0));
                // A marker for a missing image shows once.
                boolean found = !sprite.look().art().equals(TileArt.MISSING);
                byLayer.put(
                        layer.id(),
                        List.of(new Figure.Picture(
                                sprite, place.repeating(found && picture.repeatsX(), found && picture.repeatsY()), 1)));
            }
        }
    }

    /** The scenery of another version of the map, which is this one if they have the same figures. */
    Scenery suiting(TileMap other, Sprites sprites) {
        return madeFrom.equals(ingredientsOf(other, sprites)) ? this : new Scenery(other, sprites, letterings);
    }

    /** Whether any tile that the map or its templates can show is animated. */
    boolean anyAnimated() {
        return animated;
    }

    /** In drawing order. */
    List<Figure> figuresOf(Layer layer) {
        return byLayer.getOrDefault(layer.id(), List.of());
    }

    /** In drawing order: those that may touch {@code area}. The layer must have its groups' values applied. */
    Stream<Figure> figuresIn(Layer layer, PixelRect area) {
        PixelRect unmoved = area.moved(-layer.info().offsetX(), -layer.info().offsetY());
        return figuresOf(layer).stream().filter(figure -> figure.bounds().intersects(unmoved));
    }

    private static List<Object> ingredientsOf(TileMap map, Sprites sprites) {
        List<Object> ingredients = new ArrayList<>(List.of(map.grid(), sprites, map.templates()));
        for (Layer layer : map.allLayers()) {
            if (layer instanceof ObjectLayer || layer instanceof ImageLayer) {
                ingredients.add(layer.withInfo(LayerInfo.named(layer.id(), "")));
            }
        }
        return ingredients;
    }
}
