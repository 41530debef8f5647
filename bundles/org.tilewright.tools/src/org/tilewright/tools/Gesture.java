package org.tilewright.tools;

import java.util.Optional;
import org.tilewright.model.TilePoint;

/** One drag of the pointer, from press to release. */
public interface Gesture {
    /** The pointer is now in {@code cell}, which may be far from the last one and outside the map; or a key has changed. */
    void drag(TilePoint cell);

    /** Whether {@link #drag} is to be called for moves within a cell too. {@link EditSession#place} has the pixel. */
    default boolean followsPixels() {
        return false;
    }

    /** For a gesture that edits only at its end: the edit so far. The session shows it, and commits it at the release. */
    default Optional<Plan> plan() {
        return Optional.empty();
    }

    /** The button is {@code released}, or else the gesture is cut short. */
    default void finish(boolean released) {}

    /**
     * What goes on after the release, with no button held. The next click commits that gesture's plan, or if it has
     * none, starts the tool anew.
     */
    default Optional<Gesture> sequel() {
        return Optional.empty();
    }

    /** For a sequel with no plan: whether the next click goes on with it all the same. */
    default boolean awaitsClick() {
        return false;
    }

    Preview preview(TilePoint cell);
}
