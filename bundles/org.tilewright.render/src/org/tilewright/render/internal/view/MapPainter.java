package org.tilewright.render.internal.view;

import java.util.concurrent.CompletableFuture;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.Timing;

/** Draws one scene on one canvas. Call it on the canvas's thread; it never waits more than a few milliseconds. */
public interface MapPainter extends AutoCloseable {
    /** Switches to another version of the scene, and asks for a frame once there is something new to see. */
    void show(Scene scene);

    /**
     * Draws the scene with its animations at {@code millis}. If it has a ground, that covers the whole canvas. Returns
     * false if part of the picture is a stand-in or out of date.
     */
    boolean paint(Camera camera, long millis, Quads target);

    /** Says that it is not shown until the next {@link #paint}, so what was in view need not be kept up to date. */
    default void rest() {}

    /** When an animation will next change what was last painted, or {@link Timing#NEVER}. */
    long nextChange();

    /** Prepares a region at the present zoom, or coarser if it is large, right after what is in view. Any thread. */
    CompletableFuture<Void> preload(TileRect region);

    /** If it has drawn with OpenGL, that context must be current. */
    @Override
    void close();
}
