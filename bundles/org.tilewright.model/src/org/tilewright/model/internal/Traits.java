package org.tilewright.model.internal;

import java.util.List;
import org.tilewright.model.MapObject;

/** Compares objects by what an instance may override. */
public final class Traits {
    private Traits() {}

    public static boolean agree(MapObject.Trait trait, MapObject one, MapObject other) {
        return valueOf(trait, one).equals(valueOf(trait, other));
    }

    private static Object valueOf(MapObject.Trait trait, MapObject object) {
        return switch (trait) {
            case NAME -> object.name();
            case TILE -> object.tile();
            case SIZE -> List.of(object.pose().width(), object.pose().height());
            case ROTATION -> object.pose().rotation();
            case OPACITY -> object.opacity();
            case VISIBLE -> object.visible();
            case SHAPE -> object.shape();
        };
    }
}
