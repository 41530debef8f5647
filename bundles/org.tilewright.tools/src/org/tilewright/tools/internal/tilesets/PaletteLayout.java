package org.tilewright.tools.internal.tilesets;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/**
 * A palette at a size on the screen. All lengths are device pixels.
 *
 * @param zoom 1 shows a sheet's pixel as one point
 * @param line the width of an outline
 */
public record PaletteLayout(Tileset tileset, Palette palette, int cellWidth, int cellHeight, double zoom, int line) {
    /** The zoom at which tiles fill the width, as far as they stay large enough to hit. */
    public static final double FIT = 0;

    public static final List<Double> ZOOMS = List.of(0.125, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0);

    private static final int COLLECTION_CELL_POINTS = 64;
    private static final int MIN_FITTED_POINTS = 16;
    private static final int MAX_FITTED_POINTS = 64;
    private static final int MIN_CELL_POINTS = 4;
    private static final int MAX_CELL_POINTS = 512;
    private static final int GRID = Argb.premultiply(0x50_000000);
    private static final int BADGE_EDGE = 0xFF_202020;
    private static final int WASH = Argb.scale(Shades.ACCENT, 0x48);

    /**
     * A whole sheet keeps its columns. A part of one, and a collection, get as many as fit in {@code width}.
     *
     * @param ids ascending
     * @param scale the device pixels in a point
     */
    public static PaletteLayout of(Tileset tileset, int[] ids, double zoom, int width, double scale) {
        Tiles.Sheet sheet = tileset.tiles() instanceof Tiles.Sheet cut ? cut : null;
        int tileWidth = sheet == null ? COLLECTION_CELL_POINTS : sheet.tileWidth();
        int tileHeight = sheet == null ? COLLECTION_CELL_POINTS : sheet.tileHeight();
        boolean whole = sheet != null && ids.length == sheet.count();
        double points = tileWidth * zoom;
        if (zoom == FIT) {
            int columns = sheet == null ? (int) Math.ceil(width / scale / COLLECTION_CELL_POINTS) : sheet.columns();
            points = Math.max(
                    whole ? MIN_FITTED_POINTS : 2 * MIN_FITTED_POINTS,
                    Math.min(width / scale / Math.max(1, columns), MAX_FITTED_POINTS));
        }
        points = Math.min(
                Math.max(points, MIN_CELL_POINTS), MAX_CELL_POINTS * Math.min(1, tileWidth / (double) tileHeight));
        int cellWidth = Math.max(1, (int) (points * scale));
        int cellHeight = Math.max(1, (int) ((long) cellWidth * tileHeight / tileWidth));
        Palette palette = new Palette(ids, sheet != null && whole ? sheet.columns() : width / cellWidth);
        return new PaletteLayout(
                tileset, palette, cellWidth, cellHeight, zoom == FIT ? cellWidth / scale / tileWidth : zoom, (int)
                        Math.round(scale));
    }

    /** The next of the {@link #ZOOMS} above or below this one, or the last. */
    public double nextZoom(boolean in) {
        return in
                ? ZOOMS.stream().filter(each -> each > zoom).findFirst().orElse(ZOOMS.get(ZOOMS.size() - 1))
                : ZOOMS.stream()
                        .filter(each -> each < zoom)
                        .max(Double::compare)
                        .orElse(ZOOMS.get(0));
    }

    public int width() {
        return palette.area().width() * cellWidth;
    }

    public int height() {
        return (int) Math.min(Integer.MAX_VALUE / 2, (long) palette.area().height() * cellHeight);
    }

    public TilePoint placeAt(int x, int y) {
        return new TilePoint(Math.floorDiv(x, cellWidth), Math.floorDiv(y, cellHeight));
    }

    public TileRect boxOf(TileRect places) {
        return new TileRect(
                places.x() * cellWidth,
                places.y() * cellHeight,
                places.width() * cellWidth,
                places.height() * cellHeight);
    }

    /** An opaque picture of a window on the palette. It asks only for the tiles in that window, each to fit a cell. */
    public Bitmap picture(TileRect window, IntFunction<Bitmap> tiles, Set<Integer> chosen, Shades shades) {
        int[] pixels = new int[window.width() * window.height()];
        Arrays.fill(pixels, shades.backdrop());
        TileRect places = window.inBlocksOf(cellWidth, cellHeight).intersection(palette.area());
        for (int row = places.y(); row < places.bottom(); row++) {
            for (int column = places.x(); column < places.right(); column++) {
                int id = palette.idAt(column, row);
                if (id != Palette.NONE) {
                    TileRect box = boxOf(new TileRect(column, row, 1, 1));
                    Marks marks = new Marks(
                            box,
                            chosen.contains(id) ? interiorOf(column, row, chosen) : null,
                            !tileset.infoOf(id).animation().isEmpty());
                    drawCell(tiles.apply(id), marks, shades, window, pixels);
                }
            }
        }
        return new Bitmap(window.width(), window.height(), pixels);
    }

    /** A chosen cell's box, which reaches on into each neighbour that is chosen too. */
    private TileRect interiorOf(int column, int row, Set<Integer> chosen) {
        IntBinaryOperator joined = (x, y) -> chosen.contains(palette.idAt(column + x, row + y)) ? 1 : 0;
        return boxOf(TileRect.spanning(
                column - joined.applyAsInt(-1, 0),
                row - joined.applyAsInt(0, -1),
                column + joined.applyAsInt(1, 0),
                row + joined.applyAsInt(0, 1)));
    }

    private void drawCell(Bitmap tile, Marks marks, Shades shades, TileRect window, int[] pixels) {
        TileRect box = marks.box;
        TileRect art = new TileRect(
                box.x() + (cellWidth - tile.width()) / 2,
                box.y() + (cellHeight - tile.height()) / 2,
                tile.width(),
                tile.height());
        TileRect visible = box.intersection(window);
        for (int y = visible.y(); y < visible.bottom(); y++) {
            for (int x = visible.x(); x < visible.right(); x++) {
                int colour = shades.ground(x / line, y / line);
                if (art.contains(x, y)) {
                    colour = Argb.over(tile.pixels()[(y - art.y()) * art.width() + x - art.x()], colour);
                }
                pixels[(y - window.y()) * window.width() + x - window.x()] = marked(colour, x, y, marks);
            }
        }
    }

    private int marked(int colour, int x, int y, Marks marks) {
        TileRect box = marks.box;
        TileRect chosen = marks.chosen;
        int depth = chosen == null
                ? Integer.MAX_VALUE
                : Math.min(
                        Math.min(x - chosen.x(), chosen.right() - 1 - x),
                        Math.min(y - chosen.y(), chosen.bottom() - 1 - y));
        if (depth < 3 * line) {
            return depth < 2 * line ? Shades.ACCENT : Argb.WHITE;
        }
        int intoBadge = Math.min(cellWidth / 2, 16 * line) - (box.right() - x + box.bottom() - y);
        if (marks.animated && intoBadge >= 0) {
            return intoBadge < 2 * line ? BADGE_EDGE : Shades.BADGE;
        }
        int lined = x >= box.right() - line || y >= box.bottom() - line ? Argb.over(GRID, colour) : colour;
        return chosen == null ? lined : Argb.over(WASH, lined);
    }

    private record Marks(TileRect box, @Nullable TileRect chosen, boolean animated) {}
}
