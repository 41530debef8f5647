package org.tilewright.render;

import java.util.concurrent.CompletableFuture;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Quads;

/** Draws one map on one canvas. Call it on the canvas's thread; it never waits. */
public interface MapPainter extends AutoCloseable {
    /** Switches to another version of the map, and asks for a frame once there is something new to see. */
    void show(Scene scene);

    /** Covers the whole canvas. Returns false if part of the picture is a stand-in or out of date. */
    boolean paint(Camera camera, Quads target);

    /** Prepares a region at the present zoom, or coarser if it is large, right after what is in view. Any thread. */
    CompletableFuture<Void> preload(TileRect region);

    @Override
    void close();
}
