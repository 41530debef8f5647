package org.tilewright.render.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.Deflater;
import org.tilewright.formats.internal.PngWriter;
import org.tilewright.model.Progress;
import org.tilewright.registry.Argb;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;

/** Writes maps as a PNG, a band of rows at a time, so that the picture never has to fit in memory. */
public final class PngExport {
    /** The longest side that common image libraries open. */
    private static final int MAX_SIDE = 1_000_000;

    private final Collage collage;
    private final Camera whole;
    private final double stretch;
    private final boolean smooth;

    /** {@code smooth} softens the edges of shapes and of turned tiles. */
    public PngExport(Collage collage, double scaleX, double scaleY, boolean smooth) {
        stretch = scaleY / scaleX;
        this.collage = collage;
        this.smooth = smooth;
        PixelRect bounds = collage.bounds();
        long columns = Math.max(1, wholePixels(bounds.width() * scaleX));
        long rows = Math.max(1, wholePixels(bounds.height() * scaleY));
        if (columns > MAX_SIDE || rows > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "The picture would be " + columns + "x" + rows + " pixels, and a side can have " + MAX_SIDE);
        }
        whole = new Camera(
                scaleX, Math.round(bounds.left() * scaleX), Math.round(bounds.top() * scaleY), (int) columns, (int)
                        rows);
    }

    /** Such as "640x480". */
    public String size() {
        return whole.width() + "x" + whole.height();
    }

    /** With animations as they are at {@code millis}. */
    public void writeTo(OutputStream target, long millis, Progress progress) throws IOException {
        writeTo(target, millis, 0, progress);
    }

    /** Over an ARGB colour. */
    public void writeTo(OutputStream target, long millis, int background, Progress progress) throws IOException {
        int backdrop = Argb.premultiply(background);
        List<Scene> scenes =
                collage.scenes().stream().map(scene -> scene.at(millis)).toList();
        int width = whole.width();
        new PngWriter(width, whole.height(), Deflater.BEST_SPEED)
                .write(
                        target,
                        (top, rows) -> {
                            int[] pixels = Compositor.compose(
                                    scenes,
                                    new Camera(whole.zoom(), whole.left(), whole.top() + top, width, rows),
                                    stretch,
                                    smooth);
                            for (int i = 0; i < pixels.length; i++) {
                                if (pixels[i] >>> 24 != 0xFF) {
                                    pixels[i] = Argb.unpremultiply(Argb.over(pixels[i], backdrop));
                                }
                            }
                            return pixels;
                        },
                        progress);
    }

    /** Rounded down, as tmxrasterizer does, but not for a rounding error. */
    private static long wholePixels(double length) {
        return (long) (length + 1e-6);
    }
}
