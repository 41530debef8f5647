package org.tilewright.tools;

import java.net.URL;
import java.util.Optional;
import org.tilewright.model.TilePoint;

/**
 * A way of editing with the pointer. Publish one as a service to add it. It keeps no state between gestures, and is
 * asked to act only while the session's current layer can be painted.
 */
public interface Tool {
    /** Stable, for key bindings. */
    String id();

    String name();

    /** An SVG or PNG image of 16 by 16 points. */
    URL icon();

    /** Tools are listed by this, and the first is active when a map opens. */
    int order();

    /** Whether it paints with the stamp. Choosing a stamp activates such a tool. */
    boolean usesStamp();

    /** What pressing at {@code cell} would do. */
    Preview preview(EditSession session, TilePoint cell);

    /** For a tool whose click may take long: the edit at {@code cell}. The session shows it, and a click commits it. */
    default Optional<Plan> plan(EditSession session, TilePoint cell) {
        return Optional.empty();
    }

    /** For a tool that drags: starts a drag with the primary button. */
    default Optional<Gesture> press(EditSession session, TilePoint cell) {
        return Optional.empty();
    }
}
