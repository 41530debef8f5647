package org.tilewright.testing;

import org.tilewright.registry.Anchor;
import org.tilewright.registry.Axis;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Sizes;

/** A rectangle of one colour that counts the work done for it. */
public final class Swatch extends Graphic {
    public int populated;
    public int measured;
    private int colour;

    public Swatch(int colour) {
        this.colour = colour;
    }

    public static Swatch at(double x, double y, double width, double height, int colour) {
        Swatch swatch = new Swatch(colour);
        swatch.setAnchor(Anchor.at(x, y));
        swatch.setSize(width, height);
        return swatch;
    }

    public void setColour(int next) {
        colour = next;
        setGeometryDirty();
    }

    @Override
    protected Sizes measure(Axis axis) {
        measured++;
        return super.measure(axis);
    }

    @Override
    protected void populate(Quads quads) {
        populated++;
        quads.fill(bounds(), colour);
    }
}
