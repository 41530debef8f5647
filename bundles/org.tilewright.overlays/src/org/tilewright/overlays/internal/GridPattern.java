package org.tilewright.overlays.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.tilewright.model.Grid;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.Lines;

/**
 * The grid of a map whose cells are no upright rectangles. Quads cannot slant, so it is drawn into a picture for a block
 * of cells, which is then repeated.
 */
final class GridPattern {
    private static final int BLOCK_PIXELS = 256;

    /** Larger cells are few, and get a quad for each step of their edges. */
    private static final int MAX_CELL_PIXELS = 512;

    private final Map<TileRect, Bitmap> pictures = new HashMap<>();
    private List<Object> madeFor = List.of();

    void addTo(Quads quads, Projection projection, Camera camera, TileRect cells, int colour) {
        Grid grid = projection.grid();
        PixelRect one = projection.pixelsOf(new TileRect(0, 0, 1, 1));
        double cellPixels = Math.max(one.width(), one.height()) * camera.zoom();
        if (cellPixels > MAX_CELL_PIXELS) {
            Lines lines = new Lines(
                    camera.width(), camera.height(), (x, y, width, height) -> quads.fill(x, y, width, height, colour));
            stroke(projection, cells, camera::screenOf, lines);
            return;
        }
        if (!madeFor.equals(List.of(grid, camera.zoom()))) {
            madeFor = List.of(grid, camera.zoom());
            pictures.clear();
        }
        // An even number, so that every block is staggered alike.
        int side = 2 * (int) Math.max(1, BLOCK_PIXELS / cellPixels / 2);
        TileRect blocks = cells.inBlocksOf(side, side);
        for (int row = blocks.y(); row < blocks.bottom(); row++) {
            for (int column = blocks.x(); column < blocks.right(); column++) {
                TileRect block = new TileRect(column * side, row * side, side, side).intersection(grid.area());
                PixelRect place = projection.pixelsOf(block);
                if (place.intersects(camera.visibleArea())) {
                    Bitmap picture = pictures.computeIfAbsent(
                            new TileRect(0, 0, block.width(), block.height()),
                            size -> pictureOf(grid, size, camera.zoom()));
                    quads.draw(
                            picture,
                            camera.screenX(place.left()),
                            camera.screenY(place.top()),
                            picture.width(),
                            picture.height(),
                            colour);
                }
            }
        }
    }

    private static Bitmap pictureOf(Grid grid, TileRect block, double zoom) {
        Projection projection = new Projection(grid, 0, 0);
        PixelRect area = projection.pixelsOf(block);
        int width = (int) Math.ceil(area.width() * zoom) + 1;
        int height = (int) Math.ceil(area.height() * zoom) + 1;
        int[] pixels = new int[width * height];
        Lines lines = new Lines(width, height, (x, y, columns, rows) -> {
            for (int row = y; row < y + rows; row++) {
                Arrays.fill(pixels, row * width + x, row * width + x + columns, Argb.WHITE);
            }
        });
        stroke(projection, block, point -> point.plus(-area.left(), -area.top()).times(zoom), lines);
        return new Bitmap(width, height, pixels);
    }

    /** Half of each cell's edges, since its neighbours have the others. */
    private static void stroke(Projection projection, TileRect cells, UnaryOperator<PixelPoint> place, Lines lines) {
        for (int row = cells.y(); row < cells.bottom(); row++) {
            for (int column = cells.x(); column < cells.right(); column++) {
                List<PixelPoint> outline = projection.outlineOf(new TileRect(column, row, 1, 1));
                lines.stroke(
                        outline.subList(0, outline.size() / 2 + 1).stream()
                                .map(place)
                                .toList(),
                        false);
            }
        }
    }
}
