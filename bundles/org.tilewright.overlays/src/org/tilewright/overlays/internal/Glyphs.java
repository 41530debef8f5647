package org.tilewright.overlays.internal;

import org.tilewright.registry.Art;
import org.tilewright.registry.Shapes;

/** The line drawings on the overlays' buttons. */
final class Glyphs {
    private static final double SIDE = 13;

    static final Art MINUS = Shapes.icon(SIDE, new double[] {2.5, 6.5, 10.5, 6.5});
    static final Art PLUS = Shapes.icon(SIDE, new double[] {2.5, 6.5, 10.5, 6.5}, new double[] {6.5, 2.5, 6.5, 10.5});
    static final Art CLOSE =
            Shapes.icon(SIDE, new double[] {2.5, 2.5, 10.5, 10.5}, new double[] {10.5, 2.5, 2.5, 10.5});
    static final Art BACK = Shapes.icon(SIDE, new double[] {8.5, 2.5, 4.5, 6.5, 8.5, 10.5});
    static final Art FORWARD = Shapes.icon(SIDE, new double[] {4.5, 2.5, 8.5, 6.5, 4.5, 10.5});

    private Glyphs() {}
}
