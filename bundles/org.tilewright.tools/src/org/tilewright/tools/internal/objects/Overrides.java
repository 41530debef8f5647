package org.tilewright.tools.internal.objects;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.tilewright.model.MapObject;
import org.tilewright.model.MapObject.Trait;
import org.tilewright.model.internal.Traits;

/** Turns a change to an object as it is shown into one to the object as it is stored. */
final class Overrides {
    private Overrides() {}

    /** An instance overrides what differs between {@code before} and {@code after}, and keeps what it overrode. */
    static MapObject of(MapObject own, MapObject before, MapObject after) {
        MapObject.Instance instance = own.instance();
        if (after.equals(before)) {
            return own;
        }
        if (instance == null) {
            return after.withCustom(own.custom());
        }
        Set<Trait> changed = EnumSet.allOf(Trait.class);
        changed.removeIf(trait -> Traits.agree(trait, before, after));
        Function<Trait, MapObject> source = trait -> changed.contains(trait) ? after : own;
        MapObject.Pose size = source.apply(Trait.SIZE).pose();
        if (changed.contains(Trait.SIZE) && (size.width() <= 0 || size.height() <= 0)) {
            throw new IllegalArgumentException(
                    "An instance can override its size only with a width and a height above 0. Detach it first");
        }
        Set<Trait> overrides = new HashSet<>(instance.overrides());
        overrides.addAll(changed);
        // A file cannot say that an empty name overrides another.
        if (source.apply(Trait.NAME).name().isEmpty()) {
            overrides.remove(Trait.NAME);
        }
        return new MapObject(
                own.id(),
                source.apply(Trait.NAME).name(),
                after.pose()
                        .sized(size.width(), size.height())
                        .turnedTo(source.apply(Trait.ROTATION).pose().rotation()),
                source.apply(Trait.SHAPE).shape(),
                source.apply(Trait.TILE).tile(),
                source.apply(Trait.OPACITY).opacity(),
                source.apply(Trait.VISIBLE).visible(),
                own.custom(),
                new MapObject.Instance(instance.template(), overrides));
    }
}
