package org.tilewright.overlays.internal;

import org.jspecify.annotations.Nullable;
import org.tilewright.overlays.MapStage;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;
import org.tilewright.registry.ui.Graphic;
import org.tilewright.render.Camera;
import org.tilewright.render.Compositor;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.render.Scene;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;

/** The outline of the tool's preview, around a see-through picture of its stamp. */
final class BrushGraphic extends Graphic {
    private static final int MAX_PICTURE_SIDE = 1024;
    private static final int SEE_THROUGH = 0xD0_FFFFFF;
    private static final int SHADOW = 0x70_000000;
    private static final int WASH_ALPHA = 0x48_000000;

    private final MapStage stage;
    private @Nullable Picture picture;

    BrushGraphic(MapStage stage) {
        this.stage = stage;
    }

    @Override
    protected void populate(Quads quads) {
        Preview preview = stage.session().preview();
        if (preview.area().intersection(stage.scene().map().grid().area()).isEmpty()) {
            return;
        }
        Camera camera = stage.viewport().camera();
        Box box = camera.boxOf(stage.projection().pixelsOf(preview.area()));
        int colour = colourOf(preview.effect());
        Stamp stamp = preview.stamp();
        if (stamp != null && !stamp.isHuge()) {
            Box place = camera.boxOf(stage.scene().reachOf(stage.projection(), preview.area()));
            quads.draw(Quad.of(pictureOf(stamp, camera.zoom()), place, SEE_THROUGH));
        } else {
            quads.fill(box, (colour & 0xFF_FFFF) | WASH_ALPHA);
        }
        int line = canvas().pixels(1);
        quads.outline(box, line, colour);
        quads.outline(box.grownBy(line), line, SHADOW);
    }

    private static int colourOf(Preview.Effect effect) {
        return switch (effect) {
            case PAINT -> Argb.WHITE;
            case ERASE -> 0xFF_FF6B6B;
            case CAPTURE -> 0xFF_5AB0FF;
            case REFUSED -> 0xFF_9A9DA3;
        };
    }

    private Bitmap pictureOf(Stamp stamp, double zoom) {
        Scene scene = stage.scene();
        PixelRect area = scene.reachOf(new Projection(scene.map().grid(), 0, 0), stamp.area());
        double scale = Math.min(Math.min(zoom, 1), MAX_PICTURE_SIDE / Math.max(area.width(), area.height()));
        if (picture == null || picture.scale != scale || !picture.stamp.equals(stamp)) {
            int width = (int) Math.max(1, Math.round(area.width() * scale));
            int height = (int) Math.max(1, Math.round(area.height() * scale));
            int[] pixels = Compositor.compose(
                    scene.showing(stamp.cells(), stamp.area()),
                    scale,
                    Math.round(area.left() * scale),
                    Math.round(area.top() * scale),
                    width,
                    height);
            picture = new Picture(stamp, scale, new Bitmap(width, height, pixels));
        }
        return picture.bitmap;
    }

    private record Picture(Stamp stamp, double scale, Bitmap bitmap) {}
}
