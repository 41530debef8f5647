package org.tilewright.registry;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Cells of one size, whatever the children ask for.
 *
 * @param fillAlong {@link Axis#X} fills row by row, and {@link Axis#Y} column by column
 */
public record GridLayout(Tracks columns, Tracks rows, Insets padding, Axis fillAlong) implements Layout {
    /** Keeps a width that was measured for some number of cells from holding one less. */
    private static final double SLACK = 0.001;

    public GridLayout {
        if (columns.count > 0 && rows.count > 0) {
            throw new IllegalArgumentException("A grid can fix its columns or its rows, but not both");
        }
    }

    /** As many columns as fit, filled row by row from the top left. */
    public static GridLayout of(double cellWidth, double cellHeight) {
        return new GridLayout(
                new Tracks(cellWidth, 0, 0, false, 0), new Tracks(cellHeight, 0, 0, false, 0), Insets.NONE, Axis.X);
    }

    public GridLayout padded(Insets room) {
        return new GridLayout(columns, rows, room, fillAlong);
    }

    public GridLayout filledAlong(Axis axis) {
        return new GridLayout(columns, rows, padding, axis);
    }

    public GridLayout spaced(Axis axis, double gap) {
        return with(axis, old -> new Tracks(old.cell, gap, old.count, old.fromEnd, old.align));
    }

    /** Fixes the number of columns for {@link Axis#X}, or of rows for {@link Axis#Y}. */
    public GridLayout fixed(Axis axis, int count) {
        return with(axis, old -> new Tracks(old.cell, old.spacing, count, old.fromEnd, old.align));
    }

    /** Starts at the right for {@link Axis#X}, or at the bottom for {@link Axis#Y}. */
    public GridLayout fromEnd(Axis axis) {
        return with(axis, old -> new Tracks(old.cell, old.spacing, old.count, true, old.align));
    }

    /** Aligns the block of cells as a whole: 0 is left or top, and 1 right or bottom. */
    public GridLayout aligned(Axis axis, double align) {
        return with(axis, old -> new Tracks(old.cell, old.spacing, old.count, old.fromEnd, align));
    }

    @Override
    public boolean controls(Axis axis) {
        return true;
    }

    @Override
    public boolean readsSizes() {
        return false;
    }

    @Override
    public Sizes measure(Axis axis, List<? extends Slot> children, double width) {
        Tracks tracks = axis.of(columns, rows);
        int count = children.size();
        int preferred = isFixed()
                ? fixedCount(axis, count)
                : (int) Math.ceil(axis == Axis.X ? Math.sqrt(count) : (double) count / fitting(Axis.X, width));
        double spare = padding.both(axis);
        return Sizes.of(tracks.span(isFixed() ? preferred : 1) + spare, tracks.span(preferred) + spare, -1);
    }

    /** Columns may depend on the height, so the first pass gives sizes and the second the true places. */
    @Override
    public void arrange(Axis axis, List<? extends Slot> children, double width, double height) {
        Axis across = fillAlong.of(Axis.Y, Axis.X);
        int count = children.size();
        int perLine = isFixed() ? fixedCount(fillAlong, count) : fitting(fillAlong, fillAlong.pick(width, height));
        int fixedLines = across.of(columns, rows).count;
        int[] lines = new int[count];
        int[] places = new int[count];
        for (int i = 1; i < count; i++) {
            boolean justEnoughLeft = count - i <= fixedLines - 1 - lines[i - 1];
            boolean wraps = places[i - 1] + 1 == perLine || justEnoughLeft;
            lines[i] = wraps ? lines[i - 1] + 1 : lines[i - 1];
            places[i] = wraps ? 0 : places[i - 1] + 1;
        }
        place(Axis.X, children, fillAlong.of(places, lines), width);
        if (axis == Axis.Y) {
            place(Axis.Y, children, fillAlong.of(lines, places), height);
        }
    }

    private void place(Axis axis, List<? extends Slot> children, int[] indices, double size) {
        Tracks tracks = axis.of(columns, rows);
        int used = Arrays.stream(indices).max().orElse(0) + 1;
        double start = padding.leading(axis) + tracks.align * (size - padding.both(axis) - tracks.span(used));
        for (int i = 0; i < indices.length; i++) {
            int index = tracks.fromEnd ? used - 1 - indices[i] : indices[i];
            children.get(i).place(axis, start + index * (tracks.cell + tracks.spacing), tracks.cell);
        }
    }

    private boolean isFixed() {
        return columns.count > 0 || rows.count > 0;
    }

    private int fixedCount(Axis axis, int children) {
        int own = axis.of(columns, rows).count;
        return own > 0 ? own : (int) Math.ceil((double) children / axis.of(rows, columns).count);
    }

    private int fitting(Axis axis, double size) {
        Tracks tracks = axis.of(columns, rows);
        double room = size - padding.both(axis) + tracks.spacing + SLACK;
        return Math.max(1, (int) (room / (tracks.cell + tracks.spacing)));
    }

    private GridLayout with(Axis axis, UnaryOperator<Tracks> change) {
        return axis == Axis.X
                ? new GridLayout(change.apply(columns), rows, padding, fillAlong)
                : new GridLayout(columns, change.apply(rows), padding, fillAlong);
    }

    /** The columns or the rows. A {@code count} of 0 is not fixed. */
    public record Tracks(double cell, double spacing, int count, boolean fromEnd, double align) {
        double span(int cells) {
            return cells * cell + Math.max(0, cells - 1) * spacing;
        }
    }
}
