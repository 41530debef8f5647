package org.tilewright.model;

/**
 * The content of one place in a tile layer, packed in a {@code long}: a tileset slot of its map, a tile id within
 * that tileset, and flip flags. Slots start at 1, so that 0 is the empty cell.
 */
public final class Cell {
    public static final long EMPTY = 0;
    public static final long FLIP_HORIZONTAL = 0x8000_0000L;
    public static final long FLIP_VERTICAL = 0x4000_0000L;
    public static final long FLIP_DIAGONAL = 0x2000_0000L;
    /** Only hexagonal maps draw it. On those, the diagonal flip is a turn by 60°. */
    public static final long TURN_120 = 0x1000_0000L;

    /** The three flips and the turn. */
    public static final long FLAGS = 0xF000_0000L;

    public static final int MAX_TILE_ID = 0x0FFF_FFFF;
    /** A cell uses only this many low bits of its {@code long}. Not API. */
    public static final int BITS = 50;

    public static final int MAX_SLOT = (1 << (BITS - Integer.SIZE)) - 1;

    private Cell() {}

    public static long of(int slot, int tileId) {
        if (slot < 1 || slot > MAX_SLOT || tileId < 0 || tileId > MAX_TILE_ID) {
            throw new IllegalArgumentException("No cell can hold tile " + tileId + " of tileset slot " + slot);
        }
        return (long) slot << Integer.SIZE | tileId;
    }

    public static int slot(long cell) {
        return (int) (cell >>> Integer.SIZE);
    }

    public static int tileId(long cell) {
        return (int) cell & MAX_TILE_ID;
    }

    /** The same tile id and flags in another tileset. Not API. */
    public static long inSlot(int slot, long cell) {
        return of(slot, tileId(cell)) | (cell & FLAGS);
    }

    public static long withoutFlags(long cell) {
        return cell & ~FLAGS;
    }

    /** A well-mixed hash whose low bits suit a table with a power-of-two size. Not API. */
    public static int hash(long cell) {
        return (int) ((cell * 0x9E37_79B9_7F4A_7C15L) >>> 40);
    }
}
