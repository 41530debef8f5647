package org.tilewright.overlays.internal;

import java.util.function.Consumer;
import org.tilewright.registry.Axis;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Sizes;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.render.internal.view.MapRenderer;

/** The whole map, without parallax or animation. A renderer draws it, so an edit redoes only its own few pixels. */
final class MinimapPicture extends Graphic {
    private static final double MAX_WIDTH = 168;
    private static final double MAX_HEIGHT = 126;
    private static final double MIN_SIDE = 32;
    private static final int CANVAS_PARTS = 3;

    private final MapPainter painter;
    private PixelRect area;
    private double roomWidth = MAX_WIDTH;
    private double roomHeight = MAX_HEIGHT;

    MinimapPicture(MapRenderer renderer, Scene scene, Consumer<String> messages) {
        painter = renderer.open(
                scene.grounded(true), new MapRenderer.Host(this::setGeometryDirty, false, Integer.MAX_VALUE, messages));
        area = scene.bounds();
    }

    /** Returns whether the map's bounds have changed. */
    boolean show(Scene scene) {
        painter.show(scene.grounded(true));
        PixelRect next = scene.bounds();
        boolean changed = !next.equals(area);
        if (changed) {
            area = next;
            setLayoutDirty();
            setGeometryDirty();
        }
        return changed;
    }

    /** Keeps to a third of each side of the canvas, which is given in points. */
    void fitCanvas(double width, double height) {
        double nextWidth = Math.min(MAX_WIDTH, width / CANVAS_PARTS);
        double nextHeight = Math.min(MAX_HEIGHT, height / CANVAS_PARTS);
        if (nextWidth != roomWidth || nextHeight != roomHeight) {
            roomWidth = nextWidth;
            roomHeight = nextHeight;
            setLayoutDirty();
        }
    }

    /** The map's bounds. */
    PixelRect area() {
        return area;
    }

    /** Fits the map into this node's pixels. */
    Camera camera() {
        int width = Math.max(1, bounds().width());
        int height = Math.max(1, bounds().height());
        double zoom = Math.min(width / area.width(), height / area.height());
        return Camera.centredOn(area.left() + area.width() / 2, area.top() + area.height() / 2, zoom, width, height);
    }

    void close() {
        painter.close();
    }

    @Override
    protected Sizes measure(Axis axis) {
        double zoom = Math.min(roomWidth / area.width(), roomHeight / area.height());
        return Sizes.exactly(Math.max(MIN_SIDE, Math.rint(axis.pick(area.width(), area.height()) * zoom)));
    }

    @Override
    protected void populate(Quads quads) {
        painter.paint(camera(), 0, quads);
    }
}
