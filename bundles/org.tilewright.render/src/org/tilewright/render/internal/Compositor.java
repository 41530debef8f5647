package org.tilewright.render.internal;

import java.util.List;
import org.tilewright.model.Grid;
import org.tilewright.render.Camera;
import org.tilewright.render.internal.art.Resampling;

/** Draws scenes on the CPU, at any scale. The cost follows the pixels, however many cells they cover. Any thread. */
public final class Compositor {
    /** A pixel is sampled this far before its middle, so that no renderer's rounding decides which texel it shows. */
    public static final double SAMPLE_BIAS = 1.0 / 128;

    private static final int MOST_OVERSAMPLING = 4;
    private static final int BAND_PIXELS = 1 << 18;

    private Compositor() {}

    /**
     * Returns premultiplied pixels, row by row, of a window on the map's picture at {@code scale}. The map's origin is
     * at pixel 0,0 of that picture. Whatever nothing covers is transparent.
     */
    public static int[] compose(Scene scene, double scale, long left, long top, int width, int height) {
        return compose(List.of(scene), new Camera(scale, left, top, width, height), 1, false);
    }

    /** Whether tiles are drawn straight at this scale. At any other they are drawn larger, and the picture is reduced. */
    public static boolean drawsDirectly(Grid grid, double scale) {
        return drawingScale(grid, scale) == scale;
    }

    /** As {@link #compose}, for several scenes, the first at the bottom. {@code stretch} multiplies the scale from top to bottom, and {@code smooth} softens slanted edges. */
    static int[] compose(List<Scene> scenes, Camera window, double stretch, boolean smooth) {
        double scale = window.zoom() * Math.max(1, stretch);
        double drawn = drawingScale(scenes.get(0).map().grid(), scale);
        drawn *= smooth && drawn < 2 * scale ? 2 : 1;
        if (drawn == scale && stretch == 1) {
            return draw(
                    scenes, new PixelCanvas(scale, window.left(), window.top(), window.width(), window.height(), 1));
        }
        double ratio = drawn / window.zoom() / stretch;
        int[] pixels = new int[window.width() * window.height()];
        Resampling.Taps across = new Resampling.Taps(window.left(), window.width(), drawn / window.zoom());
        int bandHeight = (int) Math.max(1, BAND_PIXELS / ratio / across.length());
        for (int y = 0; y < window.height(); y += bandHeight) {
            Resampling.Taps down =
                    new Resampling.Taps(window.top() + y, Math.min(bandHeight, window.height() - y), ratio);
            PixelCanvas band = new PixelCanvas(
                    drawn, across.start(), down.start(), across.length(), down.length(), (int) (drawn / scale));
            Resampling.reduce(draw(scenes, band), across, down, pixels, y * window.width());
        }
        return pixels;
    }

    /** The next scale at which cells start on whole pixels, since tiles of uneven sizes would leave seams and ripples. */
    private static double drawingScale(Grid grid, double scale) {
        if (scale >= 1) {
            return scale;
        }
        double pitch = Lattice.of(grid).pitch();
        double whole = Math.ceil(scale * pitch - 1e-9);
        if (Math.abs(whole - scale * pitch) <= 1e-9 && whole > 0) {
            return scale;
        }
        double aligned = Math.min(1, whole / pitch);
        return whole > 0 && aligned <= MOST_OVERSAMPLING * scale ? aligned : 2 * scale;
    }

    private static int[] draw(List<Scene> scenes, PixelCanvas canvas) {
        for (Scene scene : scenes) {
            scene.ground().ifPresent(canvas::lay);
            scene.draw(canvas.area(), canvas);
        }
        return canvas.pixels;
    }
}
