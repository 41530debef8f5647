package org.tilewright.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a tileset says about one tile.
 *
 * @param probability its weight when tiles are chosen at random
 * @param image the whole of its own image, in a collection
 * @param part what it shows of that image, if not the whole
 * @param collision in pixels from the tile's top left
 */
public record TileInfo(
        double probability,
        @Nullable ImageRegion image,
        @Nullable ImageRegion part,
        @Nullable ObjectLayer collision,
        List<AnimationFrame> animation,
        CustomData custom) {
    public static final TileInfo NONE = new TileInfo(1, null, null, null, List.of(), CustomData.NONE);

    public TileInfo {
        animation = List.copyOf(animation);
    }

    public TileInfo withCollision(@Nullable ObjectLayer shapes) {
        return new TileInfo(probability, image, part, shapes, animation, custom);
    }

    public TileInfo withCustom(CustomData newCustom) {
        return new TileInfo(probability, image, part, collision, animation, newCustom);
    }
}
