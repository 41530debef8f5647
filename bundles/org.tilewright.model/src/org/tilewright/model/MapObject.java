package org.tilewright.model;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A shape, a text or a tile at a free place.
 *
 * @param id unique in its map, and negative if the file gave it none of its own
 * @param tile a {@link Cell}, or empty if this is no tile object
 * @param instance null unless it follows a template, whose values then count wherever this overrides none
 */
public record MapObject(
        int id,
        String name,
        Pose pose,
        Shape shape,
        long tile,
        double opacity,
        boolean visible,
        CustomData custom,
        @Nullable Instance instance) {
    public MapObject withId(int newId) {
        return new MapObject(newId, name, pose, shape, tile, opacity, visible, custom, instance);
    }

    /** With no name, class or properties, and not yet an id. */
    public static MapObject of(Pose pose, Shape shape, long tile) {
        return new MapObject(0, "", pose, shape, tile, 1, true, CustomData.NONE, null);
    }

    public MapObject withName(String newName) {
        return new MapObject(id, newName, pose, shape, tile, opacity, visible, custom, instance);
    }

    public MapObject withPose(Pose newPose) {
        return new MapObject(id, name, newPose, shape, tile, opacity, visible, custom, instance);
    }

    public MapObject withShape(Shape newShape) {
        return new MapObject(id, name, pose, newShape, tile, opacity, visible, custom, instance);
    }

    public MapObject withTile(long newTile) {
        return new MapObject(id, name, pose, shape, newTile, opacity, visible, custom, instance);
    }

    public MapObject withOpacity(double newOpacity) {
        return new MapObject(id, name, pose, shape, tile, newOpacity, visible, custom, instance);
    }

    public MapObject withVisible(boolean newVisible) {
        return new MapObject(id, name, pose, shape, tile, opacity, newVisible, custom, instance);
    }

    public MapObject withInstance(@Nullable Instance newInstance) {
        return new MapObject(id, name, pose, shape, tile, opacity, visible, custom, newInstance);
    }

    public MapObject withCustom(CustomData newCustom) {
        return new MapObject(id, name, pose, shape, tile, opacity, visible, newCustom, instance);
    }

    /** Whether the object has its own value, and does not take its template's. */
    public boolean owns(Trait trait) {
        return instance == null || instance.overrides.contains(trait);
    }

    /** The object that stands alone and looks as this instance does. {@code baseTile} is a cell of this one's map. */
    public MapObject detachedFrom(MapObject base, long baseTile) {
        Pose sized = owns(Trait.SIZE) ? pose : base.pose;
        return new MapObject(
                id,
                owns(Trait.NAME) ? name : base.name,
                new Pose(pose.x, pose.y, sized.width, sized.height, (owns(Trait.ROTATION) ? pose : base.pose).rotation),
                owns(Trait.SHAPE) ? shape : base.shape,
                owns(Trait.TILE) ? tile : baseTile,
                owns(Trait.OPACITY) ? opacity : base.opacity,
                owns(Trait.VISIBLE) ? visible : base.visible,
                custom.over(base.custom),
                null);
    }

    /** In pixels, and degrees clockwise about x,y. That point is a shape's top left, and usually a tile's bottom left. */
    public record Pose(double x, double y, double width, double height, double rotation) {
        public Pose at(double newX, double newY) {
            return new Pose(newX, newY, width, height, rotation);
        }

        public Pose sized(double newWidth, double newHeight) {
            return new Pose(x, y, newWidth, newHeight, rotation);
        }

        public Pose turnedTo(double degrees) {
            return new Pose(x, y, width, height, degrees);
        }
    }

    /** The tie to a template. */
    public record Instance(Link template, Set<Trait> overrides) {
        public Instance {
            overrides = Set.copyOf(overrides);
        }
    }

    /** What an instance may override, besides its class and properties. */
    public enum Trait {
        NAME,
        TILE,
        SIZE,
        ROTATION,
        OPACITY,
        VISIBLE,
        SHAPE
    }
}
