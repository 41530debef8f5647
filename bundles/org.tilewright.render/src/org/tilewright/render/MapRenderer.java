package org.tilewright.render;

import org.tilewright.registry.FrameScheduler;

/** A way of drawing maps on a canvas, published as a service. */
public interface MapRenderer {
    /** Starts to draw one map. {@code frames} is asked, on any thread, whenever a better picture is ready. */
    MapPainter open(Scene scene, FrameScheduler frames);
}
