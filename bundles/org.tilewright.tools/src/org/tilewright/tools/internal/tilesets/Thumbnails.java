package org.tilewright.tools.internal.tilesets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.art.TileArt;
import org.tilewright.render.internal.art.TileImages;

/** Tiles' own pictures at any size, for palettes and previews. */
public record Thumbnails(Tileset tileset, TileImages images) {
    /** As large as fits in the given pixels without changing its shape. */
    public Bitmap fitted(int id, int width, int height) {
        TileArt art = Optional.ofNullable(tileset.tiles().picture(id))
                .flatMap(images::artOf)
                .orElse(TileArt.MISSING);
        double scale = Math.min(width / (double) art.width(), height / (double) art.height());
        int columns = (int) Math.max(1, Math.round(art.width() * scale));
        int rows = (int) Math.max(1, Math.round(art.height() * scale));
        if (scale <= 1) {
            return art.in(new TileArt.Form(columns, rows, 0, false));
        }
        int[] source = art.in(art.level(0)).pixels();
        int[] pixels = new int[columns * rows];
        Arrays.setAll(
                pixels,
                i -> source[i / columns * art.height() / rows * art.width() + i % columns * art.width() / columns]);
        return new Bitmap(columns, rows, pixels);
    }

    /** An opaque picture of just this size, with the tile in its middle. */
    public Bitmap framed(int id, int width, int height, Shades shades) {
        PaletteLayout single = new PaletteLayout(
                TilesetEdits.collection("", List.of()), new Palette(new int[] {id}, 1), width + 1, height + 1, 1, 1);
        return single.picture(new TileRect(0, 0, width, height), each -> fitted(each, width, height), Set.of(), shades);
    }

    /** What a tooltip says of a tile, a fact to a line. */
    public String describe(int id) {
        TileInfo tile = tileset.infoOf(id);
        List<String> lines = new ArrayList<>();
        lines.add("Tile " + id
                + (tile.custom().className().isEmpty()
                        ? ""
                        : ": " + tile.custom().className()));
        if (tile.image() != null) {
            lines.add(tile.image().image().file().getFileName() + ", "
                    + tile.image().width() + " × " + tile.image().height());
        }
        if (tile.probability() != 1) {
            lines.add("Probability " + tile.probability());
        }
        if (!tile.animation().isEmpty()) {
            lines.add("Animated");
        }
        tile.custom()
                .properties()
                .byName()
                .forEach((name, value) ->
                        lines.add(name + (value instanceof PropertyValue.Scalar scalar ? " = " + scalar.text() : "")));
        return String.join("\n", lines);
    }
}
