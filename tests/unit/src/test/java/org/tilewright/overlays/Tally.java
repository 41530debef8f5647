package org.tilewright.overlays;

import org.tilewright.registry.Axis;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Look;
import org.tilewright.registry.PointerHandler;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Sizes;

/** The element that docs/overlays.md builds. */
final class Tally extends Graphic implements PointerHandler {
    private static final int PITCH = 6;
    private int count;

    @Override
    protected Sizes measure(Axis axis) {
        return Sizes.exactly(axis.pick(count * PITCH, 16));
    }

    @Override
    protected void populate(Quads quads) {
        for (int i = 0; i < count; i++) {
            quads.fill(canvas().pixels(i * PITCH), 0, canvas().pixels(3), bounds().height(), Look.ACCENT);
        }
    }

    void addStroke() {
        count++;
        setLayoutDirty();
        setGeometryDirty();
    }

    @Override
    public void released(boolean inside) {
        if (inside) {
            count = 0;
            setLayoutDirty();
            setGeometryDirty();
        }
    }
}
