package org.tilewright.overlays.internal;

import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;

/** A rectangle on the canvas, in device pixels. */
record ScreenBox(int x, int y, int width, int height) {
    static ScreenBox of(Camera camera, PixelRect area) {
        int left = camera.screenX(area.left());
        int top = camera.screenY(area.top());
        return new ScreenBox(left, top, camera.screenX(area.right()) - left, camera.screenY(area.bottom()) - top);
    }

    ScreenBox grownBy(int pixels) {
        return new ScreenBox(x - pixels, y - pixels, width + 2 * pixels, height + 2 * pixels);
    }

    /** Draws a frame just outside the box. */
    void outline(Quads quads, int thickness, int colour) {
        quads.fill(x - thickness, y - thickness, width + 2 * thickness, thickness, colour);
        quads.fill(x - thickness, y + height, width + 2 * thickness, thickness, colour);
        quads.fill(x - thickness, y, thickness, height, colour);
        quads.fill(x + width, y, thickness, height, colour);
    }
}
