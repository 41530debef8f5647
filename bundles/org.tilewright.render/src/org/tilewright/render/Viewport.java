package org.tilewright.render;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.render.internal.Scene;

/**
 * Moves the camera of one canvas. The map stays fitted and centred until the user pans or zooms. Places are device
 * pixels. Use it on the canvas's thread.
 */
public final class Viewport {
    /** Not API. */
    public static final double MAX_MAGNIFICATION = 32;

    /** Magnifications from 100% up. Below that there are two steps to each halving. */
    private static final double[] STEPS = {1, 1.5, 2, 3, 4, 5, 6, 8, 12, 16, 24, MAX_MAGNIFICATION};

    private static final double MIN_MAGNIFICATION = 1.0 / 4096;
    private static final int FIT_MARGIN_POINTS = 16;

    private final Supplier<Scene> scene;
    private final Listeners<Camera> listeners = new Listeners<>();
    private Camera camera = new Camera(1, 0, 0, 1, 1);
    private double displayScale = 1;
    private boolean fitted = true;
    private Optional<PixelRect> surroundings = Optional.empty();

    public Viewport(Supplier<Scene> scene) {
        this.scene = scene;
    }

    /** Of the magnifications that zooming steps through, the nearest. Not API. */
    public static double nearestStep(double magnification) {
        return steps().boxed()
                .min(Comparator.comparingDouble(step -> Math.abs(Math.log(step / magnification))))
                .orElseThrow();
    }

    public Camera camera() {
        return camera;
    }

    /** The zoom as the user thinks of it: 1 is a point for each pixel of the map. */
    public double magnification() {
        return camera.zoom() / displayScale;
    }

    /** The magnification to three digits, such as "37.5%". Not API. */
    public String percent() {
        return BigDecimal.valueOf(magnification() * 100)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    /** What {@link #fit} would choose. Not API. */
    public double fittingMagnification() {
        return fitting(camera.width(), camera.height()).zoom() / displayScale;
    }

    public Subscription onChange(Consumer<Camera> listener) {
        return listeners.add(listener);
    }

    /** {@code scale} is the device pixels in a point. Not API. */
    public void resize(int width, int height, double scale) {
        double zoom = magnification() * scale;
        displayScale = scale;
        if (fitted) {
            show(fitting(width, height));
        } else {
            show(Camera.centredOn(camera.centre().x(), camera.centre().y(), zoom, width, height));
        }
    }

    /** Whether the map stays fitted as the canvas is resized. Not API. */
    public boolean isFitted() {
        return fitted;
    }

    public void fit() {
        fitted = true;
        show(fitting(camera.width(), camera.height()));
    }

    /** Follows a map whose size or shape has changed. If it has left the middle of the canvas, it comes back there. Not API. */
    public void gridChanged() {
        PixelRect bounds = scene.get().bounds();
        PixelPoint middle = camera.visibleArea().centre();
        if (fitted) {
            fit();
        } else if (!bounds.intersects(PixelRect.around(List.of(middle)))) {
            centreOn(bounds.centre().x(), bounds.centre().y());
        }
    }

    /** Lets the view go over these pixels too. A map with no layers is fitted by them. Not API. */
    public void setSurroundings(Optional<PixelRect> area) {
        surroundings = area;
        if (fitted) {
            fit();
        }
    }

    /** Moves the view; the map appears to move the other way. */
    public void panBy(int right, int down) {
        if (right != 0 || down != 0) {
            fitted = false;
            show(new Camera(
                    camera.zoom(), camera.left() + right, camera.top() + down, camera.width(), camera.height()));
        }
    }

    /** Brings a place, in the map's pixels, to the middle of the canvas. */
    public void centreOn(double mapX, double mapY) {
        fitted = false;
        show(Camera.centredOn(mapX, mapY, camera.zoom(), camera.width(), camera.height()));
    }

    /** Zooms in, or out if {@code steps} is negative, keeping the map still at the given place. */
    public void zoomBy(int steps, int x, int y) {
        double magnification = magnification();
        for (int i = 0; i < Math.abs(steps); i++) {
            magnification = steps > 0 ? stepAbove(magnification) : stepBelow(magnification);
        }
        zoomTo(magnification, x, y);
    }

    /** Keeps the map still at the given place, and goes no further in or out than {@link #zoomBy} can. */
    public void zoomTo(double magnification, int x, int y) {
        if (!(magnification > 0)) {
            throw new IllegalArgumentException("A magnification must be above 0, not " + magnification);
        }
        double zoom = withinLimits(magnification * displayScale);
        fitted = false;
        show(new Camera(
                zoom,
                Math.round(camera.mapX(x) * zoom) - x,
                Math.round(camera.mapY(y) * zoom) - y,
                camera.width(),
                camera.height()));
    }

    private Camera fitting(int width, int height) {
        PixelRect bounds = surroundings
                .filter(area -> scene.get().map().layers().isEmpty())
                .orElseGet(scene.get()::bounds);
        double margins = 2 * FIT_MARGIN_POINTS * displayScale;
        double zoom = Math.min((width - margins) / bounds.width(), (height - margins) / bounds.height());
        return Camera.centredOn(
                bounds.centre().x(), bounds.centre().y(), withinLimits(simplified(zoom)), width, height);
    }

    private double withinLimits(double zoom) {
        return Math.max(MIN_MAGNIFICATION * displayScale, Math.min(zoom, MAX_MAGNIFICATION * displayScale));
    }

    /** Enlarged pixel art looks even only at simple ratios, and pages are sharpest and cheapest pixel for pixel. */
    private static double simplified(double zoom) {
        if (zoom >= 1) {
            return Math.floor(zoom * 4) / 4;
        }
        double pageScale = Math.scalb(1.0, Math.getExponent(zoom));
        return pageScale >= 0.9 * zoom ? pageScale : zoom;
    }

    private static double stepAbove(double magnification) {
        return steps().filter(step -> step > magnification * 1.01).min().orElse(magnification);
    }

    private static double stepBelow(double magnification) {
        return steps().filter(step -> step < magnification / 1.01).max().orElse(magnification);
    }

    private static DoubleStream steps() {
        DoubleStream reductions = DoubleStream.iterate(MIN_MAGNIFICATION, step -> step < 1, step -> step * 2)
                .flatMap(step -> DoubleStream.of(step, step * 1.5));
        return DoubleStream.concat(reductions, Arrays.stream(STEPS));
    }

    private void show(Camera wanted) {
        Camera next = fitted ? wanted : keepingMapInView(wanted);
        if (!next.equals(camera)) {
            camera = next;
            listeners.fire(next);
        }
    }

    /** Lets an edge of a finite map travel to an eighth of the canvas from the far side, and no further. */
    private Camera keepingMapInView(Camera wanted) {
        if (scene.get().map().grid().infinite()) {
            return wanted;
        }
        PixelRect bounds = surroundings.map(scene.get().bounds()::union).orElseGet(scene.get()::bounds);
        double zoom = wanted.zoom();
        return new Camera(
                zoom,
                limit(wanted.left(), bounds.left() * zoom, bounds.right() * zoom, wanted.width()),
                limit(wanted.top(), bounds.top() * zoom, bounds.bottom() * zoom, wanted.height()),
                wanted.width(),
                wanted.height());
    }

    private static long limit(long edge, double mapStart, double mapEnd, int canvasSize) {
        double kept = Math.min(canvasSize / 8.0, mapEnd - mapStart);
        return Math.max(Math.round(mapStart + kept - canvasSize), Math.min(edge, Math.round(mapEnd - kept)));
    }
}
