package org.tilewright.rules.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tilewright.model.TilePoint;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.WangSet;

/**
 * A usual way to lay out the tiles of one terrain on a sheet. A tile is a mask of the sides and corners that have the
 * terrain: bit 0 is the top, and the others follow clockwise.
 */
public enum StandardLayout {
    CORNERS("16 corner tiles", WangSet.Kind.CORNER, 4, "32 10 168 40  136 42 170 162  2 130 138 160  0 8 34 128"),
    EDGES("16 edge tiles", WangSet.Kind.EDGE, 4, "16 20 84 80  17 21 85 81  1 5 69 65  0 4 68 64"),
    BLOB(
            "47-tile blob",
            WangSet.Kind.MIXED,
            12,
            "16 20 84 80 213 92 116 87 28 125 124 112  17 21 85 81 29 127 253 113 31 119 -1 245  1 5 69 65 23 223 247 209 95 255 221 241  0 4 68 64 117 71 197 93 7 199 215 193"),
    SQUARE_BLOB(
            "47-tile blob",
            WangSet.Kind.MIXED,
            7,
            "0 4 92 124 116 80 -1  16 20 87 223 241 21 64  29 117 85 71 221 125 112  31 253 113 28 127 247 209  23 199 213 95 255 245 81  5 84 93 119 215 193 17  -1 1 7 197 69 68 65");

    private final String noun;
    private final WangSet.Kind kind;
    private final int columns;
    private final String masks;

    StandardLayout(String noun, WangSet.Kind kind, int columns, String masks) {
        this.noun = noun;
        this.kind = kind;
        this.columns = columns;
        this.masks = masks;
    }

    /** From a tile's centre to one of its sides or corners, in halves of the tile. */
    public static TilePoint stepTo(int position) {
        return new TilePoint(
                position % 4 == 0 ? 0 : position < 4 ? 1 : -1,
                position % 4 == 2 ? 0 : position > 2 && position < 6 ? 1 : -1);
    }

    public WangSet.Kind kind() {
        return kind;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return masks().size() / columns;
    }

    /** Row by row, with -1 where it has no tile. */
    public List<Integer> masks() {
        return Stream.of(masks.split(" +", -1)).map(Integer::valueOf).toList();
    }

    public String title() {
        return noun + ", " + columns + "×" + rows();
    }

    /** By tile id, with its top left at {@code firstId}. That it does not fit is an {@link IllegalArgumentException}. */
    public Map<Integer, Integer> masksOn(Tileset tileset, int firstId) {
        if (!(tileset.tiles() instanceof Tiles.Sheet sheet)
                || firstId % sheet.columns() + columns > sheet.columns()
                || firstId / sheet.columns() + rows() > sheet.rows()) {
            throw new IllegalArgumentException("A block of " + columns + "×" + rows()
                    + " tiles does not fit on the sheet from tile " + firstId + ". Choose its top left tile");
        }
        List<Integer> all = masks();
        Map<Integer, Integer> byId = new TreeMap<>();
        for (int i = 0; i < all.size(); i++) {
            byId.put(firstId + i / columns * sheet.columns() + i % columns, all.get(i));
        }
        byId.values().removeIf(mask -> mask < 0);
        return byId;
    }
}
