package org.tilewright.overlays.internal;

import java.util.List;
import org.tilewright.overlays.internal.frames.Frame;
import org.tilewright.registry.Anchor;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Look;
import org.tilewright.registry.PointerHandler;
import org.tilewright.registry.Quads;

/** Covers the canvas with a frozen frame, as far as the chosen draw, whose quads it outlines. A click resumes. */
final class FrameReplay extends Graphic implements PointerHandler {
    private static final int UNDRAWN = 0xFF_000000;

    private final Inspection inspection;

    FrameReplay(Inspection inspection) {
        this.inspection = inspection;
        setAnchor(Anchor.FILL);
        setPointerHandler(this);
    }

    void follow() {
        setActive(inspection.isFrozen());
        setGeometryDirty();
    }

    @Override
    public void released(boolean inside) {
        inspection.setFrozen(false);
    }

    /** The map must not move unseen. */
    @Override
    public boolean scrolled(double right, double down) {
        return true;
    }

    @Override
    protected void populate(Quads quads) {
        quads.fill(bounds(), UNDRAWN);
        List<Frame.Draw> draws = inspection.draws().subList(0, inspection.drawsShown());
        draws.forEach(draw -> draw.quads().forEach(quads::draw));
        int line = canvas().pixels(1);
        if (!draws.isEmpty()) {
            draws.get(draws.size() - 1).quads().forEach(quad -> quads.outline(quad.shown(), line, Look.ACCENT));
        }
        quads.outline(bounds().grownBy(-2 * line), 2 * line, Look.ACCENT);
    }
}
