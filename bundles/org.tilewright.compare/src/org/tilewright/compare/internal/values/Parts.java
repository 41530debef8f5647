package org.tilewright.compare.internal.values;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilewright.model.CustomType;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Link;
import org.tilewright.model.MapObject;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Rule;
import org.tilewright.model.Shape;
import org.tilewright.model.TileRect;
import org.tilewright.model.WangSet;
import org.tilewright.model.World;
import org.tilewright.model.internal.Links;

/** Says which parts of a value can change apart from each other, and what each is called. */
public final class Parts {
    /** Half of one side's and half of the other's would mean what neither meant. */
    private static final Set<Class<?>> WHOLE = Set.of(
            Link.class,
            ImageRegion.class,
            TileRect.class,
            PropertyValue.Scalar.class,
            Shape.Outline.class,
            Shape.Vertex.class,
            Order.class,
            Rule.class);

    private Parts() {}

    /** Whether the two can be compared part by part. */
    public static boolean correspond(Object one, Object other) {
        if (one instanceof List<?> a && other instanceof List<?> b) {
            return isKeyed(a) && isKeyed(b);
        }
        if (one instanceof TilesetEntry a && other instanceof TilesetEntry b) {
            return (a.link() == null) == (b.link() == null);
        }
        if (one instanceof PropertyValue.Members a && other instanceof PropertyValue.Members b) {
            return a.customType().equals(b.customType());
        }
        return (one instanceof Map && other instanceof Map)
                || (one instanceof Set && other instanceof Set)
                || (one instanceof Record && one.getClass() == other.getClass() && !WHOLE.contains(one.getClass()));
    }

    /** In order, and free to be changed. */
    public static Map<Object, Object> of(Object value) {
        Map<Object, Object> parts = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> map) {
            parts.putAll(map);
        } else if (value instanceof Set<?> set) {
            set.forEach(member -> parts.put(member, true));
        } else if (value instanceof List<?> list) {
            list.forEach(item -> parts.put(keyOf(item, parts.size()).orElseThrow(), item));
        } else if (value instanceof MapObject.Pose pose) {
            parts.put("position", new Shape.Vertex(pose.x(), pose.y()));
            parts.put("size", new Shape.Vertex(pose.width(), pose.height()));
            parts.put("rotation", pose.rotation());
        } else {
            return Records.componentsOf(value);
        }
        return parts;
    }

    /** A value of the same kind as {@code like}. */
    public static Object joined(Object like, Map<Object, Object> parts) {
        if (like instanceof Map) {
            return parts;
        }
        if (like instanceof Collection) {
            return like instanceof Set ? parts.keySet() : List.copyOf(parts.values());
        }
        if (parts.get("position") instanceof Shape.Vertex place
                && parts.get("size") instanceof Shape.Vertex size
                && parts.get("rotation") instanceof Double rotation
                && like instanceof MapObject.Pose) {
            return new MapObject.Pose(place.x(), place.y(), size.x(), size.y(), rotation);
        }
        return Records.make(like.getClass(), parts);
    }

    private static boolean isKeyed(List<?> list) {
        Set<Object> keys = new HashSet<>();
        return list.stream()
                .allMatch(item -> keyOf(item, keys.size()).filter(keys::add).isPresent());
    }

    private static Optional<Object> keyOf(Object item, int index) {
        if (item instanceof MapObject shape) {
            return Optional.of(shape.id());
        }
        if (item instanceof WangSet set) {
            return Optional.of(set.name());
        }
        if (item instanceof World.PlacedMap placed) {
            return Links.pathOf(placed.map()).map(file -> String.valueOf(file.getFileName()));
        }
        if (item instanceof CustomType type) {
            return Optional.of(type.name());
        }
        // Labels name terrains by their places, counted from 1.
        return item instanceof WangSet.Colour ? Optional.of(index + 1) : Optional.empty();
    }
}
