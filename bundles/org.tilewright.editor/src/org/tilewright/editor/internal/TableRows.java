package org.tilewright.editor.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/**
 * Keeps a table's items in step with a list, and touches only those that differ. It takes the place of a virtual table:
 * on GTK, emptying one of those can leave an item without a row, which later crashes the process.
 */
public final class TableRows<T> {
    private final Table table;
    private final BiConsumer<TableItem, T> filler;
    private List<T> shown = List.of();

    /** The table must be alone in its parent, whose width its columns share. */
    public TableRows(Table table, BiConsumer<TableItem, T> filler, ColumnLayoutData... widths) {
        this.table = table;
        this.filler = filler;
        TableColumnLayout columns = new TableColumnLayout();
        Arrays.stream(widths).forEach(width -> columns.setColumnData(new TableColumn(table, SWT.NONE), width));
        table.getParent().setLayout(columns);
    }

    public List<T> shown() {
        return shown;
    }

    public List<T> selected() {
        return Arrays.stream(table.getSelectionIndices()).mapToObj(shown::get).toList();
    }

    public void show(List<T> next) {
        int fewer = Math.min(shown.size(), next.size());
        int sameAtEnd = 0;
        while (sameAtEnd < fewer
                && shown.get(shown.size() - 1 - sameAtEnd).equals(next.get(next.size() - 1 - sameAtEnd))) {
            sameAtEnd++;
        }
        int kept = fewer - sameAtEnd;
        List<T> old = shown;
        shown = List.copyOf(next);
        if (old.size() > fewer) {
            table.remove(kept, kept + old.size() - fewer - 1);
        }
        for (int i = 0; i < next.size() - sameAtEnd; i++) {
            if (i >= kept || !old.get(i).equals(next.get(i))) {
                filler.accept(i < kept ? table.getItem(i) : new TableItem(table, SWT.NONE, i), next.get(i));
            }
        }
    }
}
