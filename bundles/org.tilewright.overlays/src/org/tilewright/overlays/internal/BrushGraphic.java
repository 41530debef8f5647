package org.tilewright.overlays.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Orientation;
import org.tilewright.model.Region;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.overlays.MapStage;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Look;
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
    private static final int SEE_THROUGH = 0xD0_FFFFFF;
    private static final int SHADOW = 0x70_000000;
    private static final int WASH_ALPHA = 0x48_000000;

    private static final int MISSED_EDGE = 0xFF_FF4040;
    private static final int MISSED_WASH = 0x70_FF2020;

    private final MapStage stage;
    private final RegionPicture missed = new RegionPicture();
    private final RegionPicture outline = new RegionPicture();
    private @Nullable Picture picture;

    BrushGraphic(MapStage stage) {
        this.stage = stage;
    }

    @Override
    protected void populate(Quads quads) {
        Preview preview = stage.session().preview();
        missed.addTo(
                quads,
                stage.session().proposals().missed().union(preview.missed()),
                stage.projection(),
                stage.viewport().camera(),
                new RegionPicture.Style(MISSED_EDGE, MISSED_WASH, canvas().pixels(2)));
        TileRect area = preview.area();
        if (area.intersection(stage.scene().map().grid().area()).isEmpty()) {
            return;
        }
        Stamp stamp = preview.stamp();
        if (stamp != null && !stamp.isHuge() && !stamp.isBlank()) {
            stage.session().pointer().ifPresent(cell -> addStamp(stamp, cell, quads));
        }
        int colour = colourOf(preview.effect());
        int wash = stamp != null && !stamp.isHuge() ? 0 : (colour & 0xFF_FFFF) | WASH_ALPHA;
        Projection projection = stage.projection();
        Camera camera = stage.viewport().camera();
        int line = canvas().pixels(1);
        Region shape = shapeOf(preview);
        if (!shape.isEmpty()) {
            outline.addTo(quads, shape, projection, camera, new RegionPicture.Style(colour, wash, line));
        } else if (projection.grid().orientation() == Orientation.ORTHOGONAL) {
            Box box = camera.boxOf(projection.pixelsOf(area));
            if (wash != 0) {
                quads.fill(box, wash);
            }
            quads.outline(box, line, colour);
            quads.outline(box.grownBy(line), line, SHADOW);
        } else {
            List<PixelPoint> corners = camera.screenOf(projection.outlineOf(area));
            if (wash != 0) {
                pen(camera, quads, 0, wash).fill(corners);
            }
            pen(camera, quads, line, SHADOW).stroke(corners, true);
            pen(camera, quads, line - 1, colour).stroke(corners, true);
        }
    }

    /** Empty where straight edges will do. Staggered cells have none in common, but very many get their box. */
    private Region shapeOf(Preview preview) {
        long cells = preview.area().cellCount();
        if (!preview.shape().isEmpty() && preview.shape().cellCount() < cells) {
            return preview.shape();
        }
        return stage.projection().isStaggered() && cells > 1 && cells <= MAX_PICTURE_SIDE * MAX_PICTURE_SIDE
                ? Region.of(preview.area())
                : Region.EMPTY;
    }

    private void addStamp(Stamp stamp, TilePoint cell, Quads quads) {
        Camera camera = stage.viewport().camera();
        Picture drawn = pictureOf(stamp, camera.zoom());
        PixelPoint from = new Projection(stage.projection().grid(), 0, 0)
                .cornerOf(stamp.centre().x(), stamp.centre().y());
        PixelPoint to = stage.projection().cornerOf(cell.x(), cell.y());
        quads.draw(Quad.of(
                drawn.bitmap, camera.boxOf(drawn.area.moved(to.x() - from.x(), to.y() - from.y())), SEE_THROUGH));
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
            case CAPTURE -> Look.ACCENT;
            case REFUSED -> 0xFF_9A9DA3;
        };
    }

    private Picture pictureOf(Stamp stamp, double zoom) {
        Scene base = stage.scene();
        if (picture == null
                || picture.zoom != Math.min(zoom, 1)
                || !picture.stamp.equals(stamp)
                || !picture.base.sharesSpritesWith(base)) {
            Scene scene = base.showing(stamp.asMapFor(base.map()));
            PixelRect area = scene.reachOf(new Projection(scene.map().grid(), 0, 0), stamp.area());
            double scale = Math.min(Math.min(zoom, 1), MAX_PICTURE_SIDE / Math.max(area.width(), area.height()));
            int width = (int) Math.max(1, Math.round(area.width() * scale));
            int height = (int) Math.max(1, Math.round(area.height() * scale));
            int[] pixels = Compositor.compose(
                    scene, scale, Math.round(area.left() * scale), Math.round(area.top() * scale), width, height);
            picture = new Picture(base, stamp, Math.min(zoom, 1), area, new Bitmap(width, height, pixels));
        }
        return picture;
    }

    private record Picture(Scene base, Stamp stamp, double zoom, PixelRect area, Bitmap bitmap) {}
}
