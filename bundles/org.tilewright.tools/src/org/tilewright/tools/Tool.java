package org.tilewright.tools;

import java.net.URL;
import org.tilewright.model.TilePoint;

/** A way of editing with the pointer. Publish one as a service to add it. It keeps no state between gestures. */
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

    /** Starts a drag with the primary button. The session's current layer can be painted. */
    Gesture press(EditSession session, TilePoint cell);
}
