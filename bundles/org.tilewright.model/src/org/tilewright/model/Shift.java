package org.tilewright.model;

/**
 * A move of cells. On a staggered or hexagonal map, a shape that moves by an odd number of lines keeps its look only if
 * every other line slips by one more cell.
 *
 * @param columns whether those lines are columns, and not rows
 * @param evenSlip how much further the cells of even lines go along their line
 */
public record Shift(int across, int down, boolean columns, int evenSlip, int oddSlip) {
    /** Every cell goes equally far. */
    public static Shift by(int across, int down) {
        return new Shift(across, down, false, 0, 0);
    }

    /** Takes one cell to another, and every shape with it. Not API. */
    public static Shift between(Grid grid, TilePoint from, TilePoint to) {
        boolean columns = grid.stagger().columns();
        int across = to.x() - from.x();
        int down = to.y() - from.y();
        if (!grid.isStaggered() || ((columns ? across : down) & 1) == 0) {
            return by(across, down);
        }
        boolean fromEven = ((columns ? from.x() : from.y()) & 1) == 0;
        int slip = fromEven == grid.stagger().even() ? -1 : 1;
        return new Shift(across, down, columns, fromEven ? 0 : slip, fromEven ? slip : 0);
    }

    /** The column that the cell at x,y goes to. */
    public int x(int x, int y) {
        return x + across + (columns ? 0 : slipOf(y));
    }

    /** The row that the cell at x,y goes to. */
    public int y(int x, int y) {
        return y + down + (columns ? slipOf(x) : 0);
    }

    /** Whether every cell goes equally far. Not API. */
    public boolean isRigid() {
        return evenSlip == 0 && oddSlip == 0;
    }

    /** Not API. */
    public Shift reversed() {
        int lines = columns ? across : down;
        return new Shift(-across, -down, columns, -slipOf(lines), -slipOf(lines + 1));
    }

    private int slipOf(int line) {
        return (line & 1) == 0 ? evenSlip : oddSlip;
    }
}
