package org.tilewright.registry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A list of rows of one height. Only those in view exist, so its length costs nothing. */
public class RecyclingList<R extends Node> extends ScrollView {
    private static final int UNBOUND = -1;

    private final Node content;
    private final double rowHeight;
    private final Supplier<R> newRow;
    private final ObjIntConsumer<R> binder;
    private final List<R> rows = new ArrayList<>();
    private int[] itemsOfRows = new int[0];
    private int count;

    /** {@code binder} makes a row, which may have shown another item before, show the item with that index. */
    public RecyclingList(double rowHeight, Supplier<R> newRow, ObjIntConsumer<R> binder) {
        this(new Node(), rowHeight, newRow, binder);
    }

    private RecyclingList(Node content, double rowHeight, Supplier<R> newRow, ObjIntConsumer<R> binder) {
        super(content, Movement.CLAMPED, Axis.Y);
        if (!(rowHeight > 0)) {
            throw new IllegalArgumentException("Rows cannot be " + rowHeight + " points high");
        }
        this.content = content;
        this.rowHeight = rowHeight;
        this.newRow = newRow;
        this.binder = binder;
    }

    /** Also says that any item may have changed. */
    public final void setCount(int items) {
        content.setHints(SizeHint.of(Sizes.UNSET, Sizes.exactly(items * rowHeight)));
        count = Math.max(0, items);
        Arrays.fill(itemsOfRows, UNBOUND);
        setLayoutDirty();
    }

    /** An item always goes in the same row, so one that stays in view is not bound again. */
    @Override
    protected final void viewChanged() {
        setRowCount(Math.min(count, (int) Math.ceil(size(Axis.Y) / rowHeight) + 1));
        int first = Math.min((int) (scrollPosition(Axis.Y) / rowHeight), count - rows.size());
        for (int item = first; item < first + rows.size(); item++) {
            int at = item % rows.size();
            if (itemsOfRows[at] != item) {
                itemsOfRows[at] = item;
                bind(rows.get(at), item);
            }
        }
    }

    private void bind(R row, int item) {
        row.setAnchor(new Anchor(Anchor.Pin.STRETCH, Anchor.Pin.START, new Insets(0, item * rowHeight, 0, 0)));
        row.setSize(0, rowHeight);
        canvas().registry().runAs(row, () -> binder.accept(row, item));
    }

    private void setRowCount(int wanted) {
        if (wanted != itemsOfRows.length) {
            while (rows.size() < wanted) {
                rows.add(content.add(newRow.get()));
            }
            while (rows.size() > wanted) {
                content.remove(rows.remove(rows.size() - 1));
            }
            itemsOfRows = new int[wanted];
            Arrays.fill(itemsOfRows, UNBOUND);
        }
    }
}
