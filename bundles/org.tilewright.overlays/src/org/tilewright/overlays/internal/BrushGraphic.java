package org.tilewright.overlays.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Orientation;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.overlays.MapStage;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Lines;
import org.tilewright.render.internal.Scene;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;

/** The outline of the tool's preview, around a see-through picture of its stamp. */
final class BrushGraphic extends Graphic {
    private static final int MAX_PICTURE_SIDE = 1024;
    private static final int MAX_CELLS_OUTLINED = 64;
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
            quads.draw(Quad.of(pictureOf(stamp, preview.area(), camera.zoom()), place, SEE_THROUGH));
        }
        int wash = stamp != null && !stamp.isHuge() ? 0 : (colour & 0xFF_FFFF) | WASH_ALPHA;
        if (stage.projection().grid().orientation() != Orientation.ORTHOGONAL) {
            addSlanted(preview.area(), colour, wash, quads);
            return;
        }
        if (wash != 0) {
            quads.fill(box, wash);
        }
        int line = canvas().pixels(1);
        quads.outline(box, line, colour);
        quads.outline(box.grownBy(line), line, SHADOW);
    }

    private void addSlanted(TileRect area, int colour, int wash, Quads quads) {
        Projection projection = stage.projection();
        Camera camera = stage.viewport().camera();
        int line = canvas().pixels(1);
        // Staggered cells have no straight edge in common, so a few are outlined one by one.
        int parts = projection.isStaggered() && area.cellCount() <= MAX_CELLS_OUTLINED ? (int) area.cellCount() : 1;
        for (int i = 0; i < parts; i++) {
            TileRect part =
                    parts == 1 ? area : new TileRect(area.x() + i % area.width(), area.y() + i / area.width(), 1, 1);
            List<PixelPoint> outline = camera.screenOf(projection.outlineOf(part));
            if (wash != 0) {
                pen(camera, quads, 0, wash).fill(outline);
            }
            pen(camera, quads, line, SHADOW).stroke(outline, true);
            pen(camera, quads, line - 1, colour).stroke(outline, true);
        }
    }

    private static Lines pen(Camera camera, Quads quads, int extra, int colour) {
        return new Lines(
                camera.width(),
                camera.height(),
                (x, y, width, height) -> quads.fill(x, y, width + extra, height + extra, colour));
    }

    private static int colourOf(Preview.Effect effect) {
        return switch (effect) {
            case PAINT -> Argb.WHITE;
            case ERASE -> 0xFF_FF6B6B;
            case CAPTURE -> 0xFF_5AB0FF;
            case REFUSED -> 0xFF_9A9DA3;
        };
    }

    private Bitmap pictureOf(Stamp stamp, TileRect place, double zoom) {
        TilePoint parity =
                stage.projection().isStaggered() ? new TilePoint(place.x() & 1, place.y() & 1) : new TilePoint(0, 0);
        Scene scene = stage.scene().showing(stamp.cells(), stamp.area(), parity);
        PixelRect area = scene.reachOf(new Projection(scene.map().grid(), 0, 0), stamp.area());
        double scale = Math.min(Math.min(zoom, 1), MAX_PICTURE_SIDE / Math.max(area.width(), area.height()));
        if (picture == null
                || picture.scale != scale
                || !picture.stamp.equals(stamp)
                || !picture.parity.equals(parity)
                || !picture.scene.sharesSpritesWith(scene)) {
            int width = (int) Math.max(1, Math.round(area.width() * scale));
            int height = (int) Math.max(1, Math.round(area.height() * scale));
            int[] pixels = Compositor.compose(
                    scene, scale, Math.round(area.left() * scale), Math.round(area.top() * scale), width, height);
            picture = new Picture(scene, stamp, parity, scale, new Bitmap(width, height, pixels));
        }
        return picture.bitmap;
    }

    private record Picture(Scene scene, Stamp stamp, TilePoint parity, double scale, Bitmap bitmap) {}
}
