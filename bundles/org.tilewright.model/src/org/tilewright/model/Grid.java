package org.tilewright.model;

/** The shape of a map. Width and height count cells and do not bound an infinite map; tile sizes are pixels. */
public record Grid(
        Orientation orientation,
        RenderOrder renderOrder,
        int width,
        int height,
        boolean infinite,
        int tileWidth,
        int tileHeight) {
    public Grid {
        if (width < 0 || height < 0 || tileWidth < 1 || tileHeight < 1) {
            throw new IllegalArgumentException(
                    "A map cannot have " + width + "x" + height + " cells of " + tileWidth + "x" + tileHeight + " px");
        }
    }

    public static Grid orthogonal(int width, int height, int tileWidth, int tileHeight) {
        return new Grid(Orientation.ORTHOGONAL, RenderOrder.RIGHT_DOWN, width, height, false, tileWidth, tileHeight);
    }

    /** Where cells may be. */
    public TileRect area() {
        return infinite ? TileRect.EVERYWHERE : new TileRect(0, 0, width, height);
    }
}
