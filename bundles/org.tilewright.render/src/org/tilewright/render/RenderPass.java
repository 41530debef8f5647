package org.tilewright.render;

import java.util.OptionalInt;
import org.tilewright.model.TileMap;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.Quads;

/** Draws between the layers of maps on a canvas. Publish it as a service. */
public interface RenderPass {
    /** The place below all layers. */
    int BOTTOM = Integer.MIN_VALUE;
    /** The place above all layers. */
    int TOP = Integer.MAX_VALUE;

    /** Names it in messages. */
    String name();

    /**
     * The id of the layer or group that it draws just above, or {@link #BOTTOM} or {@link #TOP}. Empty leaves the map
     * alone. It is asked for every version of the map, so it must be quick.
     */
    OptionalInt placeIn(TileMap map);

    /** Starts to draw on one canvas. {@code frames} may be asked for another frame at any time. */
    Drawing open(FrameScheduler frames);

    /** A pass on one canvas. Its calls come on that canvas's thread, with its OpenGL context current if it has one. */
    interface Drawing extends AutoCloseable {
        /** Draws quads, or with its own shader through {@link Quads#drawWithOpenGl}. One that throws is dropped. */
        void draw(TileMap map, Camera camera, Quads target);

        @Override
        default void close() {}
    }
}
