package org.tilewright.model;

/**
 * The shape of a map. Width and height count cells and do not bound an infinite map; tile sizes are pixels.
 *
 * @param stagger counts on staggered and hexagonal maps
 * @param skewX the pixels by which each row of an oblique map is shifted
 */
public record Grid(
        Orientation orientation,
        RenderOrder renderOrder,
        int width,
        int height,
        boolean infinite,
        int tileWidth,
        int tileHeight,
        Stagger stagger,
        int skewX,
        int skewY) {
    public Grid {
        if (width < 0 || height < 0 || tileWidth < 1 || tileHeight < 1) {
            throw new IllegalArgumentException(
                    "A map cannot have " + width + "x" + height + " cells of " + tileWidth + "x" + tileHeight + " px");
        }
    }

    public static Grid orthogonal(int width, int height, int tileWidth, int tileHeight) {
        return new Grid(
                Orientation.ORTHOGONAL,
                RenderOrder.RIGHT_DOWN,
                width,
                height,
                false,
                tileWidth,
                tileHeight,
                Stagger.USUAL,
                0,
                0);
    }

    public Grid withInfinite(boolean unbounded) {
        return new Grid(
                orientation, renderOrder, width, height, unbounded, tileWidth, tileHeight, stagger, skewX, skewY);
    }

    public Grid withStagger(Stagger other) {
        return new Grid(orientation, renderOrder, width, height, infinite, tileWidth, tileHeight, other, skewX, skewY);
    }

    /** Whether every other row or column is shifted. */
    public boolean isStaggered() {
        return orientation == Orientation.STAGGERED || orientation == Orientation.HEXAGONAL;
    }

    /** Where cells may be. */
    public TileRect area() {
        return infinite ? TileRect.EVERYWHERE : new TileRect(0, 0, width, height);
    }

    /** Whether columns or rows are shifted, and whether the even or the odd ones; and a hexagon's side in pixels. */
    public record Stagger(boolean columns, boolean even, int hexSide) {
        public static final Stagger USUAL = new Stagger(false, false, 0);
    }
}
