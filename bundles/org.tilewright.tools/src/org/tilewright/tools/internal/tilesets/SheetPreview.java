package org.tilewright.tools.internal.tilesets;

import java.util.Arrays;
import java.util.OptionalInt;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tiles;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/**
 * A sheet under the grid that would cut it. What falls in no tile is faded.
 *
 * @param scale the device pixels in one of the image's
 * @param line the width of the grid's lines, in device pixels
 */
public record SheetPreview(Bitmap image, Tiles.Sheet cut, double scale, int line) {
    private static final int LINE = 0xFF_FF3DCB;
    private static final int SMALLEST_TILE_POINTS = 14;
    private static final int MOST_ZOOM = 8;

    /** Shows all of the image in so many device pixels, unless its tiles would then be too small to judge. */
    public static SheetPreview fitting(Bitmap image, Tiles.Sheet cut, int width, int height, double pixelsPerPoint) {
        double fit = Math.min(width / (double) image.width(), height / (double) image.height());
        double least = Math.min(
                pixelsPerPoint, SMALLEST_TILE_POINTS * pixelsPerPoint / Math.min(cut.tileWidth(), cut.tileHeight()));
        double scale = Math.min(Math.max(fit, least), MOST_ZOOM * pixelsPerPoint);
        return new SheetPreview(image, cut, scale >= 2 ? Math.floor(scale) : scale, (int) Math.round(pixelsPerPoint));
    }

    public int width() {
        return (int) (image.width() * scale);
    }

    public int height() {
        return (int) (image.height() * scale);
    }

    /** The RGB of the image at a place in the preview, unless it is clear there. */
    public OptionalInt colourAt(int x, int y) {
        int colour = x < 0 || y < 0 || x >= width() || y >= height() ? 0 : pixelAt(x, y);
        return colour == 0 ? OptionalInt.empty() : OptionalInt.of(Argb.unpremultiply(colour) & 0xFF_FFFF);
    }

    /** {@code transparentRgb} is as in an {@link ImageSource}. */
    public Bitmap picture(TileRect window, int transparentRgb, Shades shades) {
        int[] pixels = new int[window.width() * window.height()];
        Arrays.fill(pixels, shades.backdrop());
        TileRect shown = window.intersection(new TileRect(0, 0, width(), height()));
        for (int y = shown.y(); y < shown.bottom(); y++) {
            int row = rowAt(y);
            boolean rowEdge = row != rowAt(y - line) || rowAt(y + line) < 0;
            for (int x = shown.x(); x < shown.right(); x++) {
                int art = pixelAt(x, y);
                int colour = Argb.over((art & 0xFF_FFFF) == transparentRgb ? 0 : art, shades.ground(x, y));
                int column = columnAt(x);
                if (row < 0 || column < 0) {
                    colour = shades.faded(colour);
                } else if (rowEdge || column != columnAt(x - line) || columnAt(x + line) < 0) {
                    colour = Argb.mix(colour, LINE, 190);
                }
                pixels[(y - window.y()) * window.width() + x - window.x()] = colour;
            }
        }
        return new Bitmap(window.width(), window.height(), pixels);
    }

    private int pixelAt(int x, int y) {
        return image.pixels()[((int) (y / scale)) * image.width() + (int) (x / scale)];
    }

    private int columnAt(int x) {
        return tileAt(x, cut.tileWidth(), cut.columns());
    }

    private int rowAt(int y) {
        return tileAt(y, cut.tileHeight(), cut.rows());
    }

    /** -1 between tiles and beyond them. */
    private int tileAt(int place, int size, int count) {
        int offset = (int) Math.floor(place / scale) - cut.margin();
        int pitch = size + cut.spacing();
        return offset >= 0 && offset % pitch < size && offset / pitch < count ? offset / pitch : -1;
    }
}
