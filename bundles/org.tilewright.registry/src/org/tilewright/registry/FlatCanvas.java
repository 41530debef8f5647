package org.tilewright.registry;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilewright.registry.internal.Raster;
import org.tilewright.registry.internal.Surface;

/**
 * A sub-canvas that keeps its picture as pixels, and repaints only the damaged ones. A frame then costs a few quads
 * however much it holds, which suits panels with text.
 */
public class FlatCanvas extends SubCanvas {
    private static final int TILE = Surface.PAGE_SIZE;

    private final Map<Box, Tile> tiles = new HashMap<>();
    private long pixelsPainted;

    /** How many pixels it has painted so far. Not API. */
    public final long pixelsPainted() {
        return pixelsPainted;
    }

    @Override
    void discardPicture() {
        super.discardPicture();
        tiles.clear();
    }

    @Override
    final void damaged(Box area) {
        super.damaged(area);
        for (Tile tile : tiles.values()) {
            if (tile.area.intersects(area)) {
                tile.damage = tile.damage.union(tile.area.intersection(area));
            }
        }
    }

    @Override
    final void collect(Box place, Box part, Batches target) {
        tiles.keySet().removeIf(area -> !area.movedBy(place.x(), place.y()).intersects(part));
        emit(place, part, target);
    }

    /** Has the last word on the pixels of {@code area} that were just painted in {@code painted}. */
    void finish(Box area, int[] pixels, Box painted) {}

    private void emit(Box place, Box clip, Quads target) {
        Box part = place.intersection(clip).movedBy(-place.x(), -place.y());
        if (part.isEmpty()) {
            return;
        }
        for (int y = part.y() / TILE * TILE; y < part.bottom(); y += TILE) {
            for (int x = part.x() / TILE * TILE; x < part.right(); x += TILE) {
                Tile tile = tiles.computeIfAbsent(new Box(x, y, TILE, TILE).intersection(bounds()), Tile::new);
                target.draw(
                        Quad.of(pictureOf(tile), tile.area, Argb.WHITE).placed(place.x(), place.y(), clip, Argb.WHITE));
            }
        }
    }

    private Bitmap pictureOf(Tile tile) {
        if (tile.picture == null || !tile.damage.isEmpty()) {
            Box area = tile.area;
            int[] pixels = tile.picture == null
                    ? new int[area.width() * area.height()]
                    : tile.picture.pixels().clone();
            paint(new Raster(area, pixels), tile.damage);
            finish(area, pixels, tile.damage);
            tile.picture = new Bitmap(area.width(), area.height(), pixels);
            tile.damage = Box.EMPTY;
        }
        return tile.picture;
    }

    private void paint(Raster raster, Box damage) {
        pixelsPainted += (long) damage.width() * damage.height();
        raster.clear(damage);
        footprint.visitChildren(bounds(), damage, (node, place, clip) -> {
            if (node instanceof FlatCanvas nested) {
                nested.emit(place, clip, raster);
                return false;
            }
            if (node instanceof Graphic graphic) {
                graphic.emit(place, clip, raster);
            }
            return true;
        });
    }

    private static final class Tile {
        final Box area;
        Box damage;

        @Nullable
        Bitmap picture;

        Tile(Box area) {
            this.area = area;
            damage = area;
        }
    }
}
