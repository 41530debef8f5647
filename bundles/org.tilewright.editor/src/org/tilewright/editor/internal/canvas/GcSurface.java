package org.tilewright.editor.internal.canvas;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Pattern;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.Colours;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Traffic;
import org.tilewright.registry.internal.Device;
import org.tilewright.registry.internal.Raster;
import org.tilewright.registry.internal.Surface;

/**
 * Draws quads with SWT's graphics, for displays that have no OpenGL. Each is kept as a pattern, stretched and tinted
 * beforehand, because filling with a pattern is several times as fast as drawing an image.
 */
public final class GcSurface implements Surface {
    private final Display display;
    private final Traffic traffic = new Traffic();
    /** By quads at the origin. Each lasts for as long as every frame draws it. */
    private Map<Quad, Fill> fills = new HashMap<>();

    private Map<Quad, Fill> lastFills = new HashMap<>();
    private Box frame = Box.EMPTY;
    private @Nullable Pen pen;

    public GcSurface(Display display) {
        this.display = display;
    }

    /** Frames can only be drawn inside this call. {@code scale} is the device pixels in one of the context's points. */
    public void drawWith(GC gc, double scale, Consumer<Surface> drawing) {
        Transform transform = new Transform(display);
        pen = new Pen(gc, transform, (float) (1 / scale));
        try {
            gc.setAntialias(SWT.OFF);
            drawing.accept(this);
        } finally {
            pen = null;
            transform.dispose();
        }
    }

    @Override
    public Device device() {
        return Device.NO_OPENGL;
    }

    @Override
    public void begin(int width, int height) {
        frame = new Box(0, 0, width, height);
        traffic.reset();
    }

    @Override
    public void draw(Quad quad) {
        Box seen = quad.shown().intersection(frame);
        if (seen.isEmpty()) {
            return;
        }
        GC gc = Objects.requireNonNull(pen).gc;
        // A quad that is not stretched is kept whole, so that it can move across the edge of the frame.
        boolean whole = quad.place().width() == quad.part().width()
                && quad.place().height() == quad.part().height();
        Box kept = whole ? quad.place() : seen;
        if (quad.bitmap().equals(Bitmap.WHITE)) {
            gc.setBackgroundPattern(null);
            gc.setBackground(new Color(Colours.of(quad.tint())));
            gc.setAlpha(quad.tint() >>> 24);
        } else {
            gc.setAlpha(0xFF);
        }
        Objects.requireNonNull(pen).moveOrigin(kept.x(), kept.y());
        if (!quad.bitmap().equals(Bitmap.WHITE)) {
            Box size = new Box(0, 0, kept.width(), kept.height());
            gc.setBackgroundPattern(fillOf(new Quad(
                            quad.bitmap(), quad.part(), quad.place().movedBy(-kept.x(), -kept.y()), size, quad.tint()))
                    .pattern);
        }
        gc.fillRectangle(seen.x() - kept.x(), seen.y() - kept.y(), seen.width(), seen.height());
        traffic.countDraw();
    }

    @Override
    public void end() {
        Objects.requireNonNull(pen).gc.setBackgroundPattern(null);
        lastFills.values().forEach(Fill::dispose);
        lastFills = fills;
        fills = new HashMap<>();
    }

    @Override
    public Traffic traffic() {
        return traffic;
    }

    @Override
    public void close() {
        Stream.of(fills, lastFills).forEach(all -> {
            all.values().forEach(Fill::dispose);
            all.clear();
        });
    }

    private Fill fillOf(Quad quad) {
        return fills.computeIfAbsent(
                quad, unused -> Objects.requireNonNullElseGet(lastFills.remove(quad), () -> make(quad)));
    }

    private Fill make(Quad quad) {
        Box size = quad.shown();
        int[] pixels = new int[size.width() * size.height()];
        new Raster(size, pixels).draw(quad);
        Arrays.setAll(pixels, i -> Argb.unpremultiply(pixels[i]));
        ImageData data = DevicePixels.blank(size.width(), size.height());
        data.setPixels(0, 0, pixels.length, pixels, 0);
        if (!quad.bitmap().isOpaque() || quad.tint() >>> 24 != 0xFF) {
            data.alphaData = new byte[pixels.length];
            for (int i = 0; i < pixels.length; i++) {
                data.alphaData[i] = (byte) (pixels[i] >>> 24);
            }
        }
        Image image = new Image(display, data);
        traffic.countUpload((long) pixels.length * Integer.BYTES);
        return new Fill(image, new Pattern(display, image));
    }

    private record Fill(Image image, Pattern pattern) {
        void dispose() {
            pattern.dispose();
            image.dispose();
        }
    }

    /** A graphics context that counts in device pixels, each {@code unit} of its points. */
    private record Pen(GC gc, Transform transform, float unit) {
        /** A pattern starts at the origin. */
        void moveOrigin(int x, int y) {
            transform.setElements(unit, 0, 0, unit, x * unit, y * unit);
            gc.setTransform(transform);
        }
    }
}
