package org.tilewright.overlays.internal;

import org.tilewright.registry.Anchor;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Box;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.PointerHandler;
import org.tilewright.registry.Quads;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Viewport;

/** Shows on the minimap what the canvas shows, and moves the view with the pointer. */
final class MinimapBox extends Graphic implements PointerHandler {
    private static final int SHADE = 0x68_000000;
    private static final int SMALLEST_POINTS = 5;

    private final MinimapPicture picture;
    private final Viewport viewport;
    private double grabX;
    private double grabY;

    MinimapBox(MinimapPicture picture, Viewport viewport) {
        this.picture = picture;
        this.viewport = viewport;
        setAnchor(Anchor.FILL);
        setPointerHandler(this);
    }

    /** A press in the box takes hold of it there. One elsewhere brings its centre to the pointer. */
    @Override
    public void pressed(double x, double y) {
        PixelRect view = viewport.camera().visibleArea();
        boolean inBox = box().contains(canvas().pixels(x), canvas().pixels(y));
        boolean grabbed = inBox && !box().equals(bounds());
        grabX = grabbed ? view.left() + view.width() / 2 - mapX(x) : 0;
        grabY = grabbed ? view.top() + view.height() / 2 - mapY(y) : 0;
        if (!grabbed) {
            dragged(x, y);
        }
    }

    /** The view's centre stops at the map's edge, so that a drag which overshoots does not lose the map. */
    @Override
    public void dragged(double x, double y) {
        PixelRect map = picture.area();
        viewport.centreOn(
                Math.max(map.left(), Math.min(mapX(x) + grabX, map.right())),
                Math.max(map.top(), Math.min(mapY(y) + grabY, map.bottom())));
    }

    @Override
    protected void populate(Quads quads) {
        Box all = bounds();
        Box box = box();
        if (box.isEmpty()) {
            quads.fill(all, SHADE);
            return;
        }
        quads.fill(Box.between(0, 0, all.right(), box.y()), SHADE);
        quads.fill(Box.between(0, box.bottom(), all.right(), all.bottom()), SHADE);
        quads.fill(Box.between(0, box.y(), box.x(), box.bottom()), SHADE);
        quads.fill(Box.between(box.right(), box.y(), all.right(), box.bottom()), SHADE);
        if (!box.equals(all)) {
            int line = canvas().pixels(1);
            quads.outline(box, line, SHADE);
            quads.outline(box.grownBy(-line), line, Argb.WHITE);
        }
    }

    /** On a large map the view is less than a pixel, so the box has a least size. */
    private Box box() {
        Box box = picture.camera().boxOf(viewport.camera().visibleArea());
        int lacking = canvas().pixels(SMALLEST_POINTS) - Math.min(box.width(), box.height());
        return box.grownBy(Math.max(0, (lacking + 1) / 2)).intersection(bounds());
    }

    private double mapX(double x) {
        return picture.camera().mapX(x * canvas().scale());
    }

    private double mapY(double y) {
        return picture.camera().mapY(y * canvas().scale());
    }
}
