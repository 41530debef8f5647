package org.tilewright.registry;

import java.util.function.DoubleConsumer;

/** A value from 0 to 1 that the user drags. */
public class Slider extends ProgressBar {
    private static final double KNOB_RADIUS = 6;
    private static final Art KNOB = Shapes.roundedBox(KNOB_RADIUS);

    /** {@code listener} hears the user's changes, not {@link #setValue}, which it may call to snap the knob. */
    public Slider(DoubleConsumer listener) {
        setPointerHandler(new PointerHandler() {
            @Override
            public void pressed(double x, double y) {
                dragged(x, y);
            }

            @Override
            public void dragged(double x, double y) {
                setValue((x - KNOB_RADIUS) / (size(Axis.X) - 2 * KNOB_RADIUS));
                listener.accept(value());
            }
        });
    }

    @Override
    protected Sizes measure(Axis axis) {
        return axis.of(super.measure(axis), Sizes.exactly(Look.CONTROL_HEIGHT));
    }

    @Override
    protected void populate(Quads quads) {
        int radius = canvas().pixels(KNOB_RADIUS);
        Box centre = new Box(drawTrack(quads, radius), bounds().height() / 2, 0, 0);
        KNOB.draw(quads, centre.grownBy(radius), canvas().scale(), Look.INK);
    }
}
