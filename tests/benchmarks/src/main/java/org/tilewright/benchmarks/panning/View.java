package org.tilewright.benchmarks.panning;

import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.render.Viewport;

/** The zooms at which panning is measured. */
enum View {
    /** Only the rounding of blends may differ. */
    ACTUAL_SIZE("100%", 8, 1, 2),
    /** We reduce tiles and then blend them, and libGDX the reverse. That gives about 19; a lost layer gives 95. */
    QUARTER("25%", 25, 8, 30),
    /** The same cause gives about 37 here, and losing the sparsest layer 85. */
    WHOLE_MAP("whole map", 100, 8, 50);

    final String label;
    final int targetRatio;
    /** Pixels along the side of the blocks in which both sides' pictures are compared. */
    final int blockSide;
    /** How far, out of 255, a block's average in one channel may differ. */
    final int tolerance;

    View(String label, int targetRatio, int blockSide, int tolerance) {
        this.label = label;
        this.targetRatio = targetRatio;
        this.blockSide = blockSide;
        this.tolerance = tolerance;
    }

    /** Zooms to this view, centred on the map. */
    void applyTo(Viewport viewport) {
        viewport.fit();
        if (this != WHOLE_MAP) {
            viewport.zoomTo(this == QUARTER ? 0.25 : 1, Screen.WIDTH / 2, Screen.HEIGHT / 2);
        }
    }
}
