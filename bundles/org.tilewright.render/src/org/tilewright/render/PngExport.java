package org.tilewright.render;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;
import org.tilewright.formats.PngWriter;
import org.tilewright.registry.Argb;

/** Writes a scene as a PNG, a band of rows at a time, so that the picture never has to fit in memory. */
public final class PngExport {
    /** The longest side that common image libraries open. */
    private static final int MAX_SIDE = 1_000_000;

    private static final int BAND_PIXELS = 1 << 20;

    private final Scene scene;
    private final double scale;
    private final PixelRect bounds;
    private final int width;
    private final int height;

    public PngExport(Scene scene, double scale) {
        this.scene = scene;
        this.scale = scale;
        bounds = scene.bounds();
        long columns = Math.max(1, Math.round(bounds.width() * scale));
        long rows = Math.max(1, Math.round(bounds.height() * scale));
        if (columns > MAX_SIDE || rows > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "The picture would be " + columns + "x" + rows + " pixels, and a side can have " + MAX_SIDE);
        }
        width = (int) columns;
        height = (int) rows;
    }

    public void writeTo(OutputStream target) throws IOException {
        try (PngWriter png = new PngWriter(target, width, height, Deflater.BEST_SPEED)) {
            int bandHeight = Math.max(1, BAND_PIXELS / width);
            for (int y = 0; y < height; y += bandHeight) {
                writeBand(y, Math.min(bandHeight, height - y), png);
            }
            png.finish();
        }
    }

    private void writeBand(int top, int rows, PngWriter png) throws IOException {
        int[] pixels = Compositor.compose(
                scene, scale, Math.round(bounds.left() * scale), Math.round(bounds.top() * scale) + top, width, rows);
        for (int y = 0; y < rows; y++) {
            int start = y * width;
            png.writeRow(x -> Argb.unpremultiply(pixels[start + x]));
        }
    }
}
