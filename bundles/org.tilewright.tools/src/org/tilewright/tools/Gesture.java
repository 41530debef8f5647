package org.tilewright.tools;

import java.util.Optional;
import org.tilewright.model.TilePoint;

/** One drag of the pointer, from press to release. */
public interface Gesture {
    /** The pointer is now in {@code cell}, which may be far from the last one and outside the map; or a key has changed. */
    void drag(TilePoint cell);

    /** For a gesture that edits only at its end: the edit so far. The session shows it, and commits it at the release. */
    default Optional<Plan> plan() {
        return Optional.empty();
    }

    /** The button is released, or the gesture is cut short. */
    default void finish() {}

    Preview preview(TilePoint cell);
}
