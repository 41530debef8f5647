package org.tilewright.overlays.internal.frames;

import org.tilewright.registry.Node;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;
import org.tilewright.registry.internal.Surface;

/** Stands between one frame and its surface. This one measures nothing. */
public class FrameProbe {
    private final Surface surface;

    FrameProbe(Surface surface) {
        this.surface = surface;
    }

    public void updated() {}

    public void batched() {}

    public Quads mapTarget() {
        return surface;
    }

    public void drawOverlay(Node source, Quad quad) {
        surface.draw(quad);
    }

    public void drawn() {}
}
