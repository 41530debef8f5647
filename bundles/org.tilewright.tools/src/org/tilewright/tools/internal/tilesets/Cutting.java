package org.tilewright.tools.internal.tilesets;

import java.util.List;
import java.util.Map;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;

/** How a sheet is cut into tiles, in pixels. */
public record Cutting(int tileWidth, int tileHeight, int margin, int spacing) {
    public static Cutting of(Tileset tileset) {
        TilesetInfo.Sheet sheet = tileset.info().sheet();
        return new Cutting(
                tileset.tileWidth(),
                tileset.tileHeight(),
                sheet == null ? 0 : sheet.margin(),
                sheet == null ? 0 : sheet.spacing());
    }

    /** A tileset that says nothing about its tiles. {@code image} is the whole of one. */
    public Tileset cut(String name, ImageRegion image) {
        TilesetInfo info = TilesetInfo.of(new TilesetInfo.Sheet(image, margin, spacing), CustomData.NONE);
        return Tileset.of(name, tileWidth, tileHeight, info, Map.of(), List.of());
    }

    /** In the user's words, without what is 0 or absent. */
    public String describe(int transparentRgb) {
        return tileWidth + " × " + tileHeight + (margin == 0 ? "" : ", margin " + margin)
                + (spacing == 0 ? "" : ", spacing " + spacing)
                + (transparentRgb == ImageSource.NO_COLOUR ? "" : String.format(", #%06x transparent", transparentRgb));
    }
}
