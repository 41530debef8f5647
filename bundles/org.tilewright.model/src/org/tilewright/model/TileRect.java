package org.tilewright.model;

/** A rectangle of cells. Either side may be 0. */
public record TileRect(int x, int y, int width, int height) {
    /** How far from the origin a cell can be, on either axis. */
    public static final int REACH = 1 << 26;

    public static final TileRect NONE = new TileRect(0, 0, 0, 0);
    public static final TileRect EVERYWHERE = new TileRect(-REACH, -REACH, 2 * REACH, 2 * REACH);

    public TileRect {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("A rectangle cannot be " + width + "x" + height);
        }
        if ((long) x + width > Integer.MAX_VALUE || (long) y + height > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("A rectangle at " + x + "," + y + " cannot be " + width + "x" + height);
        }
    }

    /** The smallest rectangle that holds both cells. */
    public static TileRect spanning(int x1, int y1, int x2, int y2) {
        return new TileRect(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x1 - x2) + 1, Math.abs(y1 - y2) + 1);
    }

    /** The first column past the rectangle. */
    public int right() {
        return x + width;
    }

    /** The first row past the rectangle. */
    public int bottom() {
        return y + height;
    }

    public long cellCount() {
        return (long) width * height;
    }

    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    public boolean contains(int column, int row) {
        return column >= x && column < right() && row >= y && row < bottom();
    }

    public boolean contains(TileRect other) {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }

    public TileRect intersection(TileRect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        int right = Math.min(right(), other.right());
        int bottom = Math.min(bottom(), other.bottom());
        return left < right && top < bottom ? new TileRect(left, top, right - left, bottom - top) : NONE;
    }

    public TileRect union(TileRect other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return spanning(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()) - 1,
                Math.max(bottom(), other.bottom()) - 1);
    }

    /** Which blocks of the given size this rectangle touches, counted in blocks from the origin. Not API. */
    public TileRect inBlocksOf(int blockWidth, int blockHeight) {
        if (isEmpty()) {
            return NONE;
        }
        return spanning(
                Math.floorDiv(x, blockWidth),
                Math.floorDiv(y, blockHeight),
                Math.floorDiv(right() - 1, blockWidth),
                Math.floorDiv(bottom() - 1, blockHeight));
    }

    @Override
    public String toString() {
        return x + "," + y + "," + width + "," + height;
    }
}
