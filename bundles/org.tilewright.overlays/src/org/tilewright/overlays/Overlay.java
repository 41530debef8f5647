package org.tilewright.overlays;

import java.util.List;
import org.tilewright.model.Subscription;
import org.tilewright.registry.Graphic;

/** Something drawn over the map. Publish one as a service to add it to every canvas. */
public interface Overlay {
    /** Stable, for key bindings. */
    String id();

    /** As the View menu shows it. */
    String name();

    /** Overlays with a higher order are drawn on top. */
    int order();

    /** Makes the graphic for one canvas. */
    Instance create(MapStage stage);

    /** An overlay on one canvas. Its subscriptions are closed when it is taken off. */
    record Instance(Graphic graphic, List<Subscription> subscriptions) {}
}
