package org.tilewright.model;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a tileset has besides its tiles. Sizes are pixels.
 *
 * @param sheet null in a collection of images
 * @param columns in which a collection is shown, or 0 for as many as fit; for a sheet, those that its tiles are numbered by if its image has other columns or no known size, and else 0
 * @param background ARGB, or 0 for none
 * @param grid helps in editing terrains and collision shapes, and is null if it is just the tile's rectangle
 */
public record TilesetInfo(
        @Nullable Sheet sheet,
        Drawing drawing,
        int columns,
        int background,
        @Nullable EditingGrid grid,
        Set<Transformation> transformations,
        @Nullable ExportTarget export,
        CustomData custom) {
    public static final TilesetInfo USUAL = of(null, CustomData.NONE);

    public TilesetInfo {
        transformations = Set.copyOf(transformations);
    }

    public static TilesetInfo of(@Nullable Sheet sheet, CustomData custom) {
        return new TilesetInfo(sheet, Drawing.USUAL, 0, 0, null, Set.of(), null, custom);
    }

    public TilesetInfo withCustom(CustomData newCustom) {
        return new TilesetInfo(sheet, drawing, columns, background, grid, transformations, export, newCustom);
    }

    /** The whole image that tiles are cut from. Its size is 0 if nothing tells it. */
    public record Sheet(ImageRegion image, int margin, int spacing) {}

    /**
     * How tiles are placed.
     *
     * @param sizedToCell whether a tile in a layer takes the cell's size, and not its own
     * @param keepsShape whether a tile that is scaled is fitted and centred, and not stretched
     * @param objectAnchor which point of a tile object its place is
     */
    public record Drawing(int offsetX, int offsetY, boolean sizedToCell, boolean keepsShape, Anchor objectAnchor) {
        public static final Drawing USUAL = new Drawing(0, 0, false, false, Anchor.UNSPECIFIED);
    }

    /** A rectangle or a diamond. */
    public record EditingGrid(boolean isometric, int width, int height) {}

    /** Unspecified is the bottom left, or on an isometric map the bottom. */
    public enum Anchor {
        UNSPECIFIED,
        TOPLEFT,
        TOP,
        TOPRIGHT,
        LEFT,
        CENTER,
        RIGHT,
        BOTTOMLEFT,
        BOTTOM,
        BOTTOMRIGHT
    }

    /** What the terrain tools may do to a tile. */
    public enum Transformation {
        HFLIP,
        VFLIP,
        ROTATE,
        PREFERUNTRANSFORMED
    }
}
