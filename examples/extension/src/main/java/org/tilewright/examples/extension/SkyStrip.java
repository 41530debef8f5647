package org.tilewright.examples.extension;

import org.tilewright.registry.Axis;
import org.tilewright.registry.Box;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Look;
import org.tilewright.registry.PointerHandler;
import org.tilewright.registry.Quads;
import org.tilewright.registry.SizeHint;

/** An element of its own: the sky's colour through the day, with a mark at the present time. A drag moves that mark. */
final class SkyStrip extends Graphic implements PointerHandler {
    private static final int SKY = 0xFF_8CC8FF;
    private static final int SUN = 0xFF_FFD23F;
    private static final int HOURS = 24;

    private final Daylight daylight;

    SkyStrip(Daylight daylight) {
        this.daylight = daylight;
        setHints(SizeHint.fixed(6 * HOURS, Look.CONTROL_HEIGHT));
        setPointerHandler(this);
    }

    @Override
    public void pressed(double x, double y) {
        dragged(x, y);
    }

    @Override
    public void dragged(double x, double y) {
        daylight.setTime(Math.max(0, Math.min(x / size(Axis.X), 1)));
    }

    @Override
    protected void populate(Quads quads) {
        Box all = bounds();
        quads.fill(all, SKY);
        for (int hour = 0; hour < HOURS; hour++) {
            quads.fill(
                    Box.between(all.width() * hour / HOURS, 0, all.width() * (hour + 1) / HOURS, all.height()),
                    Daylight.shadeAt((hour + 0.5) / HOURS));
        }
        int mark = canvas().pixels(4);
        quads.fill((int) (daylight.time() * (all.width() - mark)), 0, mark, all.height(), SUN);
    }
}
