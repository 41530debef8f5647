package org.tilewright.overlays.internal.stage;

import java.util.Set;
import org.tilewright.overlays.MapStage;
import org.tilewright.render.Viewport;
import org.tilewright.tools.Modifier;

/** Turns a wheel, or two fingers on a trackpad, into scrolling and zooming. */
public final class Wheel {
    private static final int LINES_PER_NOTCH = 3;
    private static final int POINTS_PER_LINE = 24;

    private final MapStage stage;
    private int zoomLines;
    private double beforePinch = 1;

    public Wheel(MapStage stage) {
        this.stage = stage;
    }

    /**
     * A turn away from the user, or to the left, has positive {@code lines}. A trackpad gives parts of a notch, which add
     * up. {@code scale} is the device pixels in a point, and {@code swapped} makes the wheel zoom unless Ctrl is held.
     */
    public void turn(int lines, boolean sideways, Set<Modifier> keys, boolean swapped, double scale) {
        boolean across = sideways || keys.contains(Modifier.SHIFT);
        if (!across && keys.contains(Modifier.CONTROL) != swapped) {
            zoom(lines);
        } else {
            int distance = (int) Math.round(-lines * POINTS_PER_LINE * scale);
            stage.pointer().scroll(across ? distance : 0, across ? 0 : distance);
        }
    }

    public void startPinch() {
        beforePinch = stage.viewport().magnification();
    }

    /** {@code spread} is how far apart the fingers are, as a multiple of where they started. */
    public void pinch(double spread) {
        double wanted = Viewport.nearestStep(beforePinch * spread);
        // In steps, since every new zoom has all pages drawn again.
        if (spread > 0 && wanted != Viewport.nearestStep(stage.viewport().magnification())) {
            stage.pointer().zoomTo(wanted);
        }
    }

    private void zoom(int lines) {
        zoomLines = lines * zoomLines < 0 ? lines : zoomLines + lines;
        if (Math.abs(zoomLines) >= LINES_PER_NOTCH) {
            stage.pointer().zoomBy(zoomLines / LINES_PER_NOTCH);
            zoomLines %= LINES_PER_NOTCH;
        }
    }
}
