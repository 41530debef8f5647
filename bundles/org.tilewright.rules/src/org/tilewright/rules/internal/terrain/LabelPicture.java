package org.tilewright.rules.internal.terrain;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.WangSet;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.PixelPoint;

/** Where a tile's labels lie in its picture, which is on a diamond at its foot if the tileset's grid is isometric. */
public record LabelPicture(WangSet set, Tileset tileset) {
    private static final int STRENGTH = 0x78;
    private static final int BARE = Argb.premultiply(0x40_808080);

    /** {@code x} and {@code y} are shares of the picture. The result runs from -1 to 1, and is empty off the diamond. */
    public Optional<PixelPoint> placeAt(double x, double y) {
        TilesetInfo.EditingGrid grid = tileset.info().grid();
        if (grid == null || !grid.isometric()) {
            return Optional.of(new PixelPoint(2 * x - 1, 2 * y - 1));
        }
        TilesetInfo.Drawing drawing = tileset.info().drawing();
        double across = ((2 * x - 1) * tileset.tileWidth() + 2 * drawing.offsetX()) / grid.width();
        double down = 1 - 2 * ((1 - y) * tileset.tileHeight() - drawing.offsetY()) / grid.height();
        return Optional.of(new PixelPoint(down + across, down - across))
                .filter(place -> Math.max(Math.abs(place.x()), Math.abs(place.y())) <= 1);
    }

    /** The tile under see-through patches of its terrains. */
    public Bitmap over(Bitmap tile, long label) {
        int width = tile.width();
        int[] pixels = tile.pixels().clone();
        int[] colours = new int[label == 0 ? 0 : pixels.length];
        Arrays.setAll(
                colours,
                i -> colourAt(label, (i % width + 0.5) / width, (Math.floorDiv(i, width) + 0.5) / tile.height()));
        for (int i = 0; i < colours.length; i++) {
            int own = colours[i];
            boolean rim = (i % width > 0 && colours[i - 1] != own)
                    || (i % width < width - 1 && colours[i + 1] != own)
                    || (i >= width && colours[i - width] != own)
                    || (i + width < colours.length && colours[i + width] != own);
            pixels[i] = own == 0 ? pixels[i] : rim ? own : Argb.over(Argb.scale(own, STRENGTH), pixels[i]);
        }
        return new Bitmap(width, tile.height(), pixels);
    }

    /** An opaque window on rows of patterns, which are {@code pitch} pixels apart. */
    public Bitmap list(List<Long> labels, TileRect window, int pitch, int backdrop) {
        int side = pitch * 6 / 7;
        int columns = Math.max(1, window.width() / pitch);
        int[] pixels = new int[(int) window.cellCount()];
        Arrays.setAll(pixels, i -> {
            int x = i % window.width();
            int y = i / window.width() + window.y();
            int index = y / pitch * columns + x / pitch;
            if (x / pitch >= columns || index >= labels.size() || x % pitch >= side || y % pitch >= side) {
                return backdrop;
            }
            return Argb.over(
                    colourAt(
                            labels.get(index),
                            new PixelPoint((2 * (x % pitch) + 1.0) / side - 1, (2 * (y % pitch) + 1.0) / side - 1)),
                    Argb.over(BARE, backdrop));
        });
        return new Bitmap(window.width(), window.height(), pixels);
    }

    private int colourAt(long label, double x, double y) {
        return placeAt(x, y).map(place -> colourAt(label, place)).orElse(0);
    }

    private int colourAt(long label, PixelPoint place) {
        OptionalInt position = WangLabel.nearest(set.kind(), place.x(), place.y());
        int colour = position.isPresent()
                ? WangLabel.at(label, position.getAsInt())
                : IntStream.range(0, 4)
                        .map(side -> WangLabel.at(label, 2 * side))
                        .max()
                        .orElse(0);
        return colour == 0 ? 0 : 0xFF00_0000 | set.colours().get(colour - 1).argb();
    }
}
