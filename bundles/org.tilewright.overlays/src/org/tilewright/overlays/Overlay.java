package org.tilewright.overlays;

import java.util.List;
import org.tilewright.model.Subscription;
import org.tilewright.registry.Node;

/** Something drawn over the map. Publish one as a service to add it to every canvas and to the View menu. */
public interface Overlay {
    /** Stable, for key bindings and preferences. */
    String id();

    /** As the View menu shows it. */
    String name();

    /** Within its place, an overlay with a higher order is drawn on top, or further down the corner. */
    int order();

    /** Whether it shows before the user has switched it. */
    default boolean isShownAtFirst() {
        return true;
    }

    /** Makes the nodes for one canvas, on that canvas's thread. */
    Instance create(MapStage stage);

    /** Where on the canvas an overlay goes. In a corner, it gets the size that it asks for as far as there is room. */
    enum Place {
        /** As large as the canvas, and under the corners. */
        MAP,
        TOP_LEFT,
        TOP_RIGHT,
        BOTTOM_LEFT,
        BOTTOM_RIGHT,
        /** As large as the canvas, and over the corners. */
        FRONT
    }

    /** An overlay on one canvas, where it gets a sub-canvas of its own. The subscriptions close when it goes. */
    record Instance(Place place, Node node, List<Subscription> subscriptions) {}
}
