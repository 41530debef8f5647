package org.tilewright.render.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;

/** A box around the animated tiles that keep the same time. */
public record Motion(Timing timing, PixelRect area) {
    /** Smaller tiles stand still, since nobody could see them move. */
    private static final double LEAST_TILE_PIXELS = 4;

    public static boolean showsAt(Scene scene, double scale) {
        return scene.sprites.grain() * scale >= LEAST_TILE_PIXELS;
    }

    /** What moves in {@code area} of a picture at {@code scale}. It visits the cells there. */
    public static List<Motion> in(Scene scene, PixelRect area, double scale) {
        Map<Timing, PixelRect> found = new HashMap<>();
        BiConsumer<Sprite, PixelRect> note = (sprite, place) -> {
            Timing timing = sprite.timing();
            if (timing != null && place.intersects(area)) {
                found.merge(timing, place, PixelRect::union);
            }
        };
        boolean moves = scene.scenery.anyAnimated() && showsAt(scene, scale);
        for (Layer layer : moves ? scene.layers() : List.<Layer>of()) {
            if (layer instanceof TileLayer tiles) {
                findTiles(scene, tiles, area, SceneChange.tileSpill(scene, scale), note);
            }
            double spill = Scene.FIGURE_SPILL / scale;
            scene.scenery.figuresIn(layer, area.grownBy(spill)).forEach(figure -> {
                if (figure instanceof Figure.Picture picture) {
                    note.accept(
                            picture.sprite(),
                            picture.bounds()
                                    .moved(layer.info().offsetX(), layer.info().offsetY())
                                    .grownBy(spill));
                }
            });
        }
        return found.entrySet().stream()
                .map(entry -> new Motion(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static void findTiles(
            Scene scene, TileLayer layer, PixelRect area, double spill, BiConsumer<Sprite, PixelRect> note) {
        Projection projection = Projection.of(scene.map().grid(), layer.info());
        PixelRect reach = scene.reach().grownBy(spill);
        for (CellRun run : scene.runsOf(layer, area.grownBy(spill))) {
            run.forEach(layer.cells(), projection, (cell, x, y) -> {
                Sprite sprite = scene.spriteOf(cell);
                if (sprite.timing() != null) {
                    note.accept(sprite, reach.moved(x, y));
                }
            });
        }
    }
}
