package org.tilewright.tools.internal;

import java.util.Arrays;
import org.tilewright.model.Cell;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.TilePictures;

/** A palette at a size on the screen. All lengths are device pixels; {@code line} is the width of an outline. */
public record PaletteLayout(Palette palette, int cellWidth, int cellHeight, int line) {
    private static final int MIN_CELL_POINTS = 16;
    private static final int MAX_CELL_POINTS = 64;
    private static final int BACKDROP = 0xFF_2B2D31;
    private static final int GROUND = 0xFF_3A3D44;
    private static final int GRID = Argb.premultiply(0x50_000000);
    private static final int SELECTION_EDGE = 0xFF_FFFFFF;
    private static final int SELECTION_WASH = Argb.premultiply(0x40_3D9BFF);

    /** Fills {@code width} as far as tiles stay large enough to hit. {@code scale} is the device pixels in a point. */
    public static PaletteLayout fitting(TilesetSlot tileset, int width, double scale) {
        Palette palette = Palette.of(tileset, (int) (width / scale));
        int cellWidth = (int) Math.max(
                MIN_CELL_POINTS * scale, Math.min(width / (double) palette.columns(), MAX_CELL_POINTS * scale));
        int cellHeight = Math.max(1, cellWidth * palette.tileHeight() / palette.tileWidth());
        return new PaletteLayout(palette, cellWidth, cellHeight, (int) Math.round(2 * scale));
    }

    public int width() {
        return palette.columns() * cellWidth;
    }

    public int height() {
        return palette.area().height() * cellHeight;
    }

    public TilePoint cellAt(int x, int y) {
        return new TilePoint(Math.floorDiv(x, cellWidth), Math.floorDiv(y, cellHeight));
    }

    /** An opaque picture of a window on the palette. It costs only as much as the tiles in that window. */
    public Bitmap picture(Scene scene, TileRect selection, int left, int top, int width, int height) {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, BACKDROP);
        TileRect window = new TileRect(left, top, width, height);
        TileRect cells = window.inBlocksOf(cellWidth, cellHeight).intersection(palette.area());
        TileRect selected = boxOf(selection);
        for (int row = cells.y(); row < cells.bottom(); row++) {
            for (int column = cells.x(); column < cells.right(); column++) {
                long cell = palette.cellAt(column, row);
                if (cell != Cell.EMPTY) {
                    Bitmap tile = TilePictures.fitted(scene, cell, cellWidth, cellHeight);
                    drawCell(tile, boxOf(new TileRect(column, row, 1, 1)), selected, window, pixels);
                }
            }
        }
        return new Bitmap(width, height, pixels);
    }

    private void drawCell(Bitmap tile, TileRect box, TileRect selected, TileRect window, int[] pixels) {
        TileRect art = new TileRect(
                box.x() + (cellWidth - tile.width()) / 2,
                box.y() + (cellHeight - tile.height()) / 2,
                tile.width(),
                tile.height());
        TileRect visible = box.intersection(window);
        for (int y = visible.y(); y < visible.bottom(); y++) {
            for (int x = visible.x(); x < visible.right(); x++) {
                int colour = art.contains(x, y)
                        ? Argb.over(tile.pixels()[(y - art.y()) * art.width() + x - art.x()], GROUND)
                        : GROUND;
                if (selected.contains(x, y)) {
                    boolean inner = selected.contains(x - line, y - line) && selected.contains(x + line, y + line);
                    colour = inner ? Argb.over(SELECTION_WASH, colour) : SELECTION_EDGE;
                } else if (x == box.right() - 1 || y == box.bottom() - 1) {
                    colour = Argb.over(GRID, colour);
                }
                pixels[(y - window.y()) * window.width() + x - window.x()] = colour;
            }
        }
    }

    private TileRect boxOf(TileRect cells) {
        return new TileRect(
                cells.x() * cellWidth, cells.y() * cellHeight, cells.width() * cellWidth, cells.height() * cellHeight);
    }
}
