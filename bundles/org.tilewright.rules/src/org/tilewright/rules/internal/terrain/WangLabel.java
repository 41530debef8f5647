package org.tilewright.rules.internal.terrain;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tilewright.model.Cell;
import org.tilewright.model.TilePoint;
import org.tilewright.model.WangSet;
import org.tilewright.rules.internal.StandardLayout;

/** The terrains at a tile's sides and corners, a byte each in a {@code long}, clockwise from the top. 0 is none. */
public final class WangLabel {
    static final List<TilePoint> STEPS = IntStream.range(0, WangSet.POSITIONS)
            .mapToObj(StandardLayout::stepTo)
            .toList();

    private WangLabel() {}

    public static long of(List<Integer> colours) {
        long label = 0;
        for (int position = 0; position < colours.size(); position++) {
            label = with(label, position, colours.get(position));
        }
        return label;
    }

    /** One terrain where the mask has a bit, and another at the kind's other positions. */
    public static long of(WangSet.Kind kind, int mask, int inside, int outside) {
        long label = 0;
        for (int position : positionsOf(kind)) {
            label = with(label, position, (mask >> position & 1) == 0 ? outside : inside);
        }
        return label;
    }

    public static int at(long label, int position) {
        return (int) (label >>> (position * Byte.SIZE)) & 0xFF;
    }

    static long with(long label, int position, int colour) {
        return (label & ~(0xFFL << (position * Byte.SIZE))) | ((long) colour << (position * Byte.SIZE));
    }

    static List<Integer> coloursOf(long label) {
        return IntStream.range(0, WangSet.POSITIONS)
                .mapToObj(position -> at(label, position))
                .toList();
    }

    static int[] positionsOf(WangSet.Kind kind) {
        return IntStream.range(0, WangSet.POSITIONS)
                .filter(position -> kind == WangSet.Kind.MIXED || (position % 2 == 1) == (kind == WangSet.Kind.CORNER))
                .toArray();
    }

    /** Without what the kind does not label. */
    static long within(WangSet.Kind kind, long label) {
        return label & of(kind, 0xFF, 0xFF, 0);
    }

    /** Of a tile with these flips. Those act on the picture, whose axes are not a diamond's. */
    static long flipped(long label, long flags, boolean diamond) {
        long moved = 0;
        for (int position = 0; position < WangSet.POSITIONS; position++) {
            TilePoint step = STEPS.get(position);
            int x = diamond ? step.x() - step.y() : step.x();
            int y = diamond ? step.x() + step.y() : step.y();
            boolean swapped = (flags & Cell.FLIP_DIAGONAL) != 0;
            int across = (swapped ? y : x) * ((flags & Cell.FLIP_HORIZONTAL) == 0 ? 1 : -1);
            int down = (swapped ? x : y) * ((flags & Cell.FLIP_VERTICAL) == 0 ? 1 : -1);
            moved = with(
                    moved,
                    STEPS.indexOf(
                            diamond
                                    ? new TilePoint((across + down) / 2, (down - across) / 2)
                                    : new TilePoint(across, down)),
                    at(label, position));
        }
        return moved;
    }

    /** The position that is nearest to a place, which runs from -1 to 1 across the tile. Empty in the middle of a mixed tile. */
    static OptionalInt nearest(WangSet.Kind kind, double x, double y) {
        boolean sideways = Math.abs(x) > Math.abs(y);
        boolean hasX = kind == WangSet.Kind.MIXED ? Math.abs(x) * 3 > 1 : kind == WangSet.Kind.CORNER || sideways;
        boolean hasY = kind == WangSet.Kind.MIXED ? Math.abs(y) * 3 > 1 : kind == WangSet.Kind.CORNER || !sideways;
        return hasX || hasY
                ? OptionalInt.of(STEPS.indexOf(new TilePoint(!hasX ? 0 : x < 0 ? -1 : 1, !hasY ? 0 : y < 0 ? -1 : 1)))
                : OptionalInt.empty();
    }
}
