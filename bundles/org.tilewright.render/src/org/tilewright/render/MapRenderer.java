package org.tilewright.render;

import org.tilewright.registry.FrameScheduler;

/** A way of drawing maps on a canvas, published as a service. */
public interface MapRenderer {
    /**
     * Starts to draw one map.
     *
     * @param frames asked, on any thread, whenever a better picture is ready
     * @param workAhead whether to prepare what lies just outside the view
     */
    MapPainter open(Scene scene, FrameScheduler frames, boolean workAhead);
}
