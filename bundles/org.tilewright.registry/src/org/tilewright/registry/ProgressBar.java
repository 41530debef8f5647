package org.tilewright.registry;

/** A track that is filled from the left. */
public class ProgressBar extends Graphic {
    private static final double THICKNESS = 4;
    private static final double PREFERRED_WIDTH = 96;

    private double value;

    /** From 0 to 1. */
    public final double value() {
        return value;
    }

    /** A value outside 0 to 1 counts as the nearer end. */
    public final void setValue(double share) {
        double next = share > 0 ? Math.min(1, share) : 0;
        if (next != value) {
            value = next;
            setGeometryDirty();
        }
    }

    @Override
    protected Sizes measure(Axis axis) {
        return axis.of(Sizes.preferring(PREFERRED_WIDTH), Sizes.exactly(THICKNESS));
    }

    @Override
    protected void populate(Quads quads) {
        drawTrack(quads, 0);
    }

    /** Draws the track with some pixels to spare at each end, and returns where its filled part ends. */
    final int drawTrack(Quads quads, int margin) {
        int thickness = canvas().pixels(THICKNESS);
        int top = (bounds().height() - thickness) / 2;
        int length = bounds().width() - 2 * margin;
        int filled = (int) Math.round(length * value);
        Look.BAR.draw(quads, new Box(margin, top, length, thickness), canvas().scale(), Look.WASH);
        Look.BAR.draw(quads, new Box(margin, top, filled, thickness), canvas().scale(), Look.ACCENT);
        return margin + filled;
    }
}
