package org.tilewright.render.internal.view;

import java.util.function.Consumer;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.internal.Scene;

/** A way of drawing maps on a canvas, published as a service. */
public interface MapRenderer {
    /** Unique, and the same in every release, because preferences hold it. */
    String id();

    String name();

    /** 0 if it cannot draw on the device. Of those that can, the highest is used unless the user prefers another. */
    int fitnessFor(Device device);

    /** Starts to draw a scene. Parallax is not its concern: layers that move apart come in scenes of their own. */
    MapPainter open(Scene scene, Host host);

    /**
     * What a canvas grants its painters.
     *
     * @param frames asked, on any thread, whenever a better picture is ready
     * @param workAhead whether to prepare what is not in view yet
     * @param chunksPerFrame how many changed chunks one frame may take up on the canvas's thread
     * @param messages tells the user of a failure, from any thread
     */
    record Host(FrameScheduler frames, boolean workAhead, int chunksPerFrame, Consumer<String> messages) {}
}
