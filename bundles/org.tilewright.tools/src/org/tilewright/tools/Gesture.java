package org.tilewright.tools;

import org.tilewright.model.TilePoint;

/** One drag of the pointer, from press to release. */
public interface Gesture {
    /** The pointer is now in {@code cell}, which may be far from the last one and outside the map. */
    void drag(TilePoint cell);

    void finish();

    Preview preview(TilePoint cell);
}
