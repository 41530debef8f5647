package org.tilewright.benchmarks.panning;

import java.io.Serializable;
import org.tilewright.render.Camera;

/** Where the screen is on the map, as in a {@link Camera}. */
record Place(double zoom, long left, long top) implements Serializable {
    static Place of(Camera camera) {
        return new Place(camera.zoom(), camera.left(), camera.top());
    }

    Place movedBy(long right, long down) {
        return new Place(zoom, left + right, top + down);
    }
}
