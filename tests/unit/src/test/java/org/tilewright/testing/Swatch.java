package org.tilewright.testing;

import org.tilewright.registry.Quads;
import org.tilewright.registry.layout.Anchor;
import org.tilewright.registry.layout.Axis;
import org.tilewright.registry.layout.Sizes;
import org.tilewright.registry.ui.Graphic;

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
